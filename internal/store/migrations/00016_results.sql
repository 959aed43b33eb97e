-- +goose Up

-- A played round's win was only in the answer's text: "solved moves=12 hints=1".
-- The engines share no way to search text, so the numbers are trimmed out of it.
ALTER TABLE answers ADD COLUMN moves INTEGER NOT NULL DEFAULT 0;
ALTER TABLE answers ADD COLUMN hints INTEGER NOT NULL DEFAULT 0;
UPDATE answers SET
	moves = CAST(RTRIM(RTRIM(SUBSTR(answer, 14), '0123456789'), ' hints=') AS INTEGER),
	hints = CAST(LTRIM(LTRIM(SUBSTR(answer, 14), '0123456789'), ' hints=') AS INTEGER)
WHERE SUBSTR(answer, 1, 13) = 'solved moves=' AND LENGTH(answer) < 29
	AND SUBSTR(answer, 14, 1) IN ('1', '2', '3', '4', '5', '6', '7', '8', '9')
	AND RTRIM(LTRIM(SUBSTR(answer, 14), '0123456789'), '0123456789') = ' hints='
	AND RTRIM(answer, '0123456789') <> answer;

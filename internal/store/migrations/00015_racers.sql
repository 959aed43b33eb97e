-- +goose Up

-- How a race went for each racer, once its other rows are gone. Day is the one on which it
-- began, on the server's calendar. Rating and gain are as they are shown. Opponents are those
-- of the other racers who counted.
CREATE TABLE racers (
    race      BIGINT NOT NULL,
    user_id   BIGINT NOT NULL,
    guild     BIGINT NOT NULL,
    day       INTEGER NOT NULL,
    place     INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    racers    INTEGER NOT NULL,
    opponents INTEGER NOT NULL,
    rating    INTEGER NOT NULL,
    gain      INTEGER NOT NULL,
    PRIMARY KEY (race, user_id)
);
CREATE INDEX racers_by_user ON racers (user_id, guild, day);
CREATE INDEX racers_by_day ON racers (day);

-- A race now locks what a night's round does.
UPDATE live_nights SET asking = REPLACE(asking, 'race ', ''), coming = REPLACE(coming, 'race ', '');

-- The first turn, counted from 1, that a seat misses because its player was forgotten, or zero.
ALTER TABLE players ADD COLUMN barred BIGINT NOT NULL DEFAULT 0;

-- How a game's board came to its player, or empty for a new deal. That was not stored, but
-- of the games that share a code only the first can have been dealt.
ALTER TABLE games ADD COLUMN origin TEXT NOT NULL DEFAULT '';
UPDATE games SET origin = 'brought' WHERE id IN (
    SELECT id FROM (SELECT id, ROW_NUMBER() OVER (PARTITION BY code ORDER BY id) AS nth FROM games WHERE code <> '') AS coded
    WHERE nth > 1
);

-- A user can have any number of games, and each new one asks whether they have had its board.
CREATE INDEX games_by_board ON games (user_id, SUBSTR(description, 1, 100));

-- +goose Up

-- Folded is the name in lower case, and numbered the last number that a question was given.
CREATE TABLE quizzes (
    id       BIGINT PRIMARY KEY,
    guild    BIGINT NOT NULL,
    name     TEXT NOT NULL,
    folded   TEXT NOT NULL,
    numbered INTEGER NOT NULL DEFAULT 0,
    UNIQUE (guild, folded)
);

-- Asked is when a night last did, or zero. Photo is zero for none.
CREATE TABLE questions (
    quiz        BIGINT NOT NULL,
    number      INTEGER NOT NULL,
    guild       BIGINT NOT NULL,
    fingerprint BIGINT NOT NULL,
    question    TEXT NOT NULL,
    photo       BIGINT NOT NULL DEFAULT 0,
    version     INTEGER NOT NULL DEFAULT 0,
    asked       BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (quiz, number)
);
CREATE INDEX questions_by_photo ON questions (guild, photo);

-- A picture outlives its question while a night runs in its server, which may still show it.
CREATE TABLE photos (
    id    BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    size  BIGINT NOT NULL,
    jpeg  BYTEA NOT NULL
);
CREATE INDEX photos_by_guild ON photos (guild, size);

-- What was read of a file, while its host looks it over.
CREATE TABLE imports (
    id    BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    name  TEXT NOT NULL,
    made  BIGINT NOT NULL,
    file  TEXT NOT NULL
);
CREATE INDEX imports_by_guild ON imports (guild);

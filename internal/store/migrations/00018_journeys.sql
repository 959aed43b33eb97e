-- +goose Up

-- The step of a journey that a game is a try at, counted from 1, or zero.
ALTER TABLE games ADD COLUMN step INTEGER NOT NULL DEFAULT 0;

-- A player's best stars at each step that they have won.
CREATE TABLE journeys (
    user_id BIGINT NOT NULL,
    puzzle  TEXT NOT NULL,
    step    INTEGER NOT NULL,
    stars   INTEGER NOT NULL,
    PRIMARY KEY (user_id, puzzle, step)
);

-- +goose Up

-- The address of a player's picture, for the podium, or empty if it is not known.
ALTER TABLE players ADD COLUMN avatar TEXT NOT NULL DEFAULT '';

-- +goose Up

-- A challenge, or with a day a card of that day's puzzle. The fields are those of board.Board.
-- Closes is zero for a draft, and for a daily puzzle, whose end follows the server's zone.
CREATE TABLE boards (
    id          BIGINT PRIMARY KEY,
    guild       BIGINT NOT NULL,
    puzzle      TEXT NOT NULL,
    description TEXT NOT NULL,
    level       INTEGER NOT NULL,
    day         INTEGER NOT NULL,
    morning     BOOLEAN NOT NULL,
    author      BIGINT NOT NULL,
    author_name TEXT NOT NULL,
    opponent    BIGINT NOT NULL,
    own         BOOLEAN NOT NULL,
    for_two     BOOLEAN NOT NULL,
    hours       INTEGER NOT NULL,
    card        TEXT NOT NULL,
    made        BIGINT NOT NULL,
    closes      BIGINT NOT NULL DEFAULT 0,
    changes     INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX boards_by_guild ON boards (guild, day);
CREATE INDEX boards_by_author ON boards (author);
CREATE INDEX boards_by_opponent ON boards (opponent);
CREATE INDEX boards_by_close ON boards (closes);
CREATE INDEX dailies_by_day ON dailies (day);

-- A try at a challenge has its board and its server. It and a try at a daily puzzle have the
-- player's name. The rest are set when it is over.
ALTER TABLE games ADD COLUMN board BIGINT;
ALTER TABLE games ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN stars INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN tried INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN finished BIGINT NOT NULL DEFAULT 0;
CREATE UNIQUE INDEX games_by_challenge ON games (board, user_id) WHERE board IS NOT NULL;
CREATE INDEX games_by_day ON games (guild_id, day) WHERE guild_id IS NOT NULL;

-- A mark on a challenge has the day on which that closes.
ALTER TABLE marks ADD COLUMN board BIGINT;

-- The days in a row, up to this one, on which anyone in the server won. Zero is a day not won.
ALTER TABLE dailies ADD COLUMN streak INTEGER NOT NULL DEFAULT 0;
WITH won AS (
    SELECT DISTINCT guild_id, day FROM daily_wins
), numbered AS (
    SELECT guild_id, day, day - ROW_NUMBER() OVER (PARTITION BY guild_id ORDER BY day) AS run FROM won
), runs AS (
    SELECT guild_id, day, ROW_NUMBER() OVER (PARTITION BY guild_id, run ORDER BY day) AS length FROM numbered
)
UPDATE dailies SET streak = runs.length FROM runs WHERE runs.guild_id = dailies.guild_id AND runs.day = dailies.day;

-- Who wants a ping with the morning post. Day is that of their last, and ignored counts those since they played.
CREATE TABLE reminders (
    guild   BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    day     INTEGER NOT NULL DEFAULT 0,
    ignored INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, user_id)
);
CREATE INDEX reminders_by_user ON reminders (user_id);

-- The names of the games that the daily puzzle leaves out, with spaces between them.
ALTER TABLE settings ADD COLUMN daily_without TEXT NOT NULL DEFAULT '';

-- +goose Up

-- A night in a private channel must lose its event. From here on the chore repeats by itself.
DELETE FROM chores WHERE kind = 'events' AND guild IN (SELECT guild FROM schedules);
INSERT INTO chores (guild, kind, due, asked) SELECT DISTINCT guild, 'events', 0, 0 FROM schedules;

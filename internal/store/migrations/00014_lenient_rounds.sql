-- +goose Up

-- The nights so far keep the rule by which their typed answers were marked.
-- Within a JSON text a quote is escaped, so this finds only the field.
UPDATE programmes SET rounds = REPLACE(rounds, '"puzzle":"question"', '"puzzle":"question","lenient":true')
WHERE rounds LIKE '%"puzzle":"question"%';

-- Format 3.

-- A name as a search compares it. SQL can fold only plain ASCII, so the server fills in the rest when it opens.
DROP INDEX bests_by_name;
ALTER TABLE bests DROP COLUMN lower_name;
ALTER TABLE bests ADD COLUMN search_key TEXT;
UPDATE bests SET search_key = lower(name) WHERE name NOT GLOB '*[^ -_a-~]*' AND name NOT LIKE '%  %';

CREATE INDEX bests_by_name ON bests (board, bot, search_key, time_ms);
CREATE INDEX bests_without_key ON bests (name) WHERE search_key IS NULL;

-- Hosts may show one player under many names.
DROP INDEX runs_by_player;
CREATE INDEX runs_by_player ON runs (player);

-- What an operator has removed, so that neither the spool nor an import brings it back.
CREATE TABLE removed_names (
    hash       TEXT    NOT NULL PRIMARY KEY,
    removed_at INTEGER NOT NULL -- races that start later may have the name again
) STRICT, WITHOUT ROWID;

CREATE TABLE removed_runs (
    race TEXT    NOT NULL,
    id   INTEGER NOT NULL,
    PRIMARY KEY (race, id)
) STRICT, WITHOUT ROWID;

-- One row. Every day's maze follows from it.
CREATE TABLE daily_secret (secret TEXT NOT NULL) STRICT;
INSERT INTO daily_secret VALUES (hex(randomblob(32)));

-- The keys that have had their try. Each is hashed with the day.
CREATE TABLE daily_tries (
    day     TEXT NOT NULL,
    key_tag TEXT NOT NULL,
    PRIMARY KEY (day, key_tag)
) STRICT, WITHOUT ROWID;

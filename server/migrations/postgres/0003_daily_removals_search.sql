-- Format 3. These are the changes to the SQLite file, whose migration explains them.

ALTER TABLE bests DROP COLUMN lower_name, ADD COLUMN search_key TEXT COLLATE "C";
UPDATE bests SET search_key = lower(name COLLATE "C") WHERE name COLLATE "C" !~ '[^ -_a-~]|  ';

CREATE INDEX bests_by_name ON bests (board, bot, search_key, time_ms);
CREATE INDEX bests_without_key ON bests (name) WHERE search_key IS NULL;

DROP INDEX runs_by_player;
CREATE INDEX runs_by_player ON runs (player);

CREATE TABLE removed_names (
    hash       TEXT COLLATE "C" PRIMARY KEY,
    removed_at BIGINT NOT NULL
);

CREATE TABLE removed_runs (
    race TEXT COLLATE "C" NOT NULL,
    id   BIGINT           NOT NULL,
    PRIMARY KEY (race, id)
);

CREATE TABLE daily_secret (secret TEXT NOT NULL);
INSERT INTO daily_secret VALUES (gen_random_uuid()::text || gen_random_uuid()::text);

CREATE TABLE daily_tries (
    day     TEXT COLLATE "C" NOT NULL,
    key_tag TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (day, key_tag)
);

-- Format 1. Instants are milliseconds since 1970, UTC. A player is a hash of their key and name.

CREATE TABLE courses (
    id      TEXT    NOT NULL PRIMARY KEY,
    tiles   TEXT    NOT NULL, -- the rows, one a line
    step_ms INTEGER NOT NULL,
    fog     INTEGER NOT NULL,
    clock   TEXT    NOT NULL
) STRICT;

-- Only races with a finisher.
CREATE TABLE races (
    id         TEXT    NOT NULL PRIMARY KEY,
    course     TEXT    NOT NULL REFERENCES courses (id),
    started_at INTEGER NOT NULL,
    running_on TEXT -- the server that is running it; NULL once it is over
) STRICT;

CREATE TABLE runs (
    race         TEXT    NOT NULL REFERENCES races (id),
    id           INTEGER NOT NULL, -- the racer's id in the room
    player       TEXT    NOT NULL,
    name         TEXT    NOT NULL,
    shown_name   TEXT    NOT NULL, -- with the room's suffix, if any
    bot          INTEGER NOT NULL,
    steps        INTEGER NOT NULL,
    time_ms      INTEGER,          -- this and the next are NULL for a non-finisher
    finished_at  INTEGER,
    shared_board TEXT,             -- the board that it counts on besides its course's
    moves        TEXT    NOT NULL, -- JSON: [[at, dir]]
    PRIMARY KEY (race, id)
) STRICT;

-- For removing a name or a time. A player has only one name.
CREATE INDEX runs_by_player ON runs (name, player);

-- The boards: each player's best run.
CREATE TABLE bests (
    board       TEXT    NOT NULL,
    bot         INTEGER NOT NULL,
    player      TEXT    NOT NULL,
    name        TEXT    NOT NULL,
    time_ms     INTEGER NOT NULL,
    steps       INTEGER NOT NULL,
    finished_at INTEGER NOT NULL,
    race        TEXT    NOT NULL,
    run         INTEGER NOT NULL,
    PRIMARY KEY (board, bot, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX bests_in_order ON bests (board, bot, time_ms, finished_at, player);

-- Counts of `bests`, kept by the triggers below, so that neither a total nor a rank has to count a whole board.
CREATE TABLE board_totals (
    board   TEXT    NOT NULL,
    bot     INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (board, bot)
) STRICT, WITHOUT ROWID;

CREATE TABLE board_bands (
    board   TEXT    NOT NULL,
    bot     INTEGER NOT NULL,
    from_ms INTEGER NOT NULL, -- a band is 100 ms wide
    players INTEGER NOT NULL,
    PRIMARY KEY (board, bot, from_ms)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER count_a_new_best AFTER INSERT ON bests BEGIN
    INSERT INTO board_totals VALUES (new.board, new.bot, 1)
        ON CONFLICT DO UPDATE SET players = players + 1;
    INSERT INTO board_bands VALUES (new.board, new.bot, new.time_ms / 100 * 100, 1)
        ON CONFLICT DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER count_a_changed_best AFTER UPDATE OF time_ms ON bests BEGIN
    UPDATE board_bands SET players = players - 1
        WHERE board = old.board AND bot = old.bot AND from_ms = old.time_ms / 100 * 100;
    INSERT INTO board_bands VALUES (new.board, new.bot, new.time_ms / 100 * 100, 1)
        ON CONFLICT DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER count_a_removed_best AFTER DELETE ON bests BEGIN
    UPDATE board_totals SET players = players - 1 WHERE board = old.board AND bot = old.bot;
    UPDATE board_bands SET players = players - 1
        WHERE board = old.board AND bot = old.bot AND from_ms = old.time_ms / 100 * 100;
END;

-- The first daily race that a player started on a day: the only one that counts on that day's board.
CREATE TABLE daily_starts (
    day    TEXT NOT NULL,
    player TEXT NOT NULL,
    race   TEXT NOT NULL,
    PRIMARY KEY (day, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE uploads (
    id         TEXT NOT NULL PRIMARY KEY,
    expires_at INTEGER, -- NULL once it has been raced
    tiles      TEXT NOT NULL
) STRICT;

CREATE INDEX uploads_by_expiry ON uploads (expires_at) WHERE expires_at IS NOT NULL;

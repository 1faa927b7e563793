-- Format 1. Down to `uploads`, these are the tables of the SQLite file, whose migration explains them.
-- Ids are compared as bytes, so that their order does not depend on the database's locale.

CREATE TABLE courses (
    id      TEXT COLLATE "C" PRIMARY KEY,
    tiles   TEXT   NOT NULL,
    step_ms BIGINT NOT NULL,
    fog     BIGINT NOT NULL,
    clock   TEXT   NOT NULL
);

CREATE TABLE races (
    id         TEXT COLLATE "C" PRIMARY KEY,
    course     TEXT COLLATE "C" NOT NULL REFERENCES courses (id),
    started_at BIGINT           NOT NULL,
    running_on TEXT COLLATE "C"
);

CREATE TABLE runs (
    race         TEXT COLLATE "C" NOT NULL REFERENCES races (id),
    id           BIGINT           NOT NULL,
    player       TEXT COLLATE "C" NOT NULL,
    name         TEXT COLLATE "C" NOT NULL,
    shown_name   TEXT             NOT NULL,
    bot          BIGINT           NOT NULL,
    steps        BIGINT           NOT NULL,
    time_ms      BIGINT,
    finished_at  BIGINT,
    shared_board TEXT COLLATE "C",
    moves        TEXT             NOT NULL,
    PRIMARY KEY (race, id)
);

CREATE INDEX runs_by_player ON runs (name, player);

CREATE TABLE bests (
    board       TEXT COLLATE "C" NOT NULL,
    bot         BIGINT           NOT NULL,
    player      TEXT COLLATE "C" NOT NULL,
    name        TEXT             NOT NULL,
    time_ms     BIGINT           NOT NULL,
    steps       BIGINT           NOT NULL,
    finished_at BIGINT           NOT NULL,
    race        TEXT COLLATE "C" NOT NULL,
    run         BIGINT           NOT NULL,
    PRIMARY KEY (board, bot, player)
);

CREATE INDEX bests_in_order ON bests (board, bot, time_ms, finished_at, player);

CREATE TABLE board_totals (
    board   TEXT COLLATE "C" NOT NULL,
    bot     BIGINT           NOT NULL,
    players BIGINT           NOT NULL,
    PRIMARY KEY (board, bot)
);

CREATE TABLE board_bands (
    board   TEXT COLLATE "C" NOT NULL,
    bot     BIGINT           NOT NULL,
    from_ms BIGINT           NOT NULL,
    players BIGINT           NOT NULL,
    PRIMARY KEY (board, bot, from_ms)
);

CREATE FUNCTION count_bests() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'INSERT' THEN
        INSERT INTO board_totals VALUES (new.board, new.bot, 1)
            ON CONFLICT (board, bot) DO UPDATE SET players = board_totals.players + 1;
    ELSIF TG_OP = 'DELETE' THEN
        UPDATE board_totals SET players = players - 1 WHERE board = old.board AND bot = old.bot;
    END IF;
    IF TG_OP <> 'INSERT' THEN
        UPDATE board_bands SET players = players - 1
            WHERE board = old.board AND bot = old.bot AND from_ms = old.time_ms / 100 * 100;
    END IF;
    IF TG_OP <> 'DELETE' THEN
        INSERT INTO board_bands VALUES (new.board, new.bot, new.time_ms / 100 * 100, 1)
            ON CONFLICT (board, bot, from_ms) DO UPDATE SET players = board_bands.players + 1;
    END IF;
    RETURN NULL;
END
$$;

CREATE TRIGGER count_bests AFTER INSERT OR UPDATE OF time_ms OR DELETE ON bests
    FOR EACH ROW EXECUTE FUNCTION count_bests();

CREATE TABLE daily_starts (
    day    TEXT COLLATE "C" NOT NULL,
    player TEXT COLLATE "C" NOT NULL,
    race   TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (day, player)
);

CREATE TABLE uploads (
    id         TEXT COLLATE "C" PRIMARY KEY,
    expires_at BIGINT,
    tiles      TEXT NOT NULL
);

CREATE INDEX uploads_by_expiry ON uploads (expires_at) WHERE expires_at IS NOT NULL;

-- One lease for each running server, which covers all its rooms. Only the database's own clock is consulted.
CREATE TABLE servers (
    id         TEXT COLLATE "C" PRIMARY KEY,
    url        TEXT, -- NULL if it has no public URL, and then it has no rooms here
    expires_at TIMESTAMPTZ NOT NULL
);

CREATE TABLE rooms (
    code           TEXT COLLATE "C" PRIMARY KEY,
    server         TEXT COLLATE "C" NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    racing         BOOLEAN, -- this and the next two are NULL for a private room
    racers         BIGINT,
    host_name      TEXT,
    reserved_until TIMESTAMPTZ -- set from when a code is claimed until its server first reports the room
);

CREATE INDEX rooms_by_server ON rooms (server);

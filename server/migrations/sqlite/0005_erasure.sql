-- Format 5. PostgreSQL has no such change.

-- Whether the file must still be rewritten to be rid of deleted rows: it must while `deleted` is ahead of `erased`.
-- Triggers count, so that no kind of deletion is missed and a crash cannot lose the count.
CREATE TABLE erasure (
    deleted INTEGER NOT NULL,
    erased  INTEGER NOT NULL
) STRICT;

INSERT INTO erasure VALUES (EXISTS (SELECT 1 FROM clubs) OR EXISTS (SELECT 1 FROM removed_runs), 0);

CREATE TRIGGER run_deleted AFTER DELETE ON runs
BEGIN UPDATE erasure SET deleted = deleted + 1; END;

CREATE TRIGGER run_renamed AFTER UPDATE OF name, shown_name ON runs
WHEN old.name <> new.name OR old.shown_name <> new.shown_name
BEGIN UPDATE erasure SET deleted = deleted + 1; END;

CREATE TRIGGER member_deleted AFTER DELETE ON club_members
BEGIN UPDATE erasure SET deleted = deleted + 1; END;

CREATE TRIGGER member_renamed AFTER UPDATE OF name ON club_members WHEN old.name <> new.name
BEGIN UPDATE erasure SET deleted = deleted + 1; END;

CREATE TRIGGER event_deleted AFTER DELETE ON club_events
BEGIN UPDATE erasure SET deleted = deleted + 1; END;

-- The journal is only added to. A blank line separates statements.
CREATE TRIGGER event_no_update BEFORE UPDATE ON event
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;

CREATE TRIGGER event_no_delete BEFORE DELETE ON event
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;

CREATE TRIGGER transfer_no_update BEFORE UPDATE ON transfer
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;

CREATE TRIGGER transfer_no_delete BEFORE DELETE ON transfer
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;

-- INSERT OR REPLACE fires no delete trigger unless the connection asks for that.
CREATE TRIGGER event_no_replace BEFORE INSERT ON event
WHEN EXISTS (SELECT 1 FROM event WHERE stream = NEW.stream AND number = NEW.number)
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;

CREATE TRIGGER transfer_no_replace BEFORE INSERT ON transfer
WHEN EXISTS (
    SELECT 1 FROM transfer WHERE stream = NEW.stream AND number = NEW.number AND line = NEW.line
)
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;

-- The journal is only added to. A blank line separates statements.
CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN RAISE EXCEPTION 'the journal is append-only'; END $$;

CREATE TRIGGER event_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON event
FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER transfer_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON transfer
FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- Listening consoles hear of a stream's new events when they are committed.
CREATE FUNCTION announce_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN PERFORM pg_notify('dealer_console', ''); RETURN NULL; END $$;

CREATE TRIGGER stream_announce AFTER INSERT OR UPDATE ON stream
FOR EACH STATEMENT EXECUTE FUNCTION announce_change();

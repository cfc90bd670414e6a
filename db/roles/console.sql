-- What a console may do: add to the journal, and keep what is derived from it or lies outside it.
-- It cannot change or remove an event, or alter the schema. As the database's owner, run either
--   dealer-console migrate --db URL --console-role NAME
--   psql URL -v role=NAME -f console.sql
REVOKE CREATE ON SCHEMA public FROM PUBLIC;
REVOKE ALL ON ALL TABLES IN SCHEMA public FROM :"role";
GRANT USAGE ON SCHEMA public TO :"role";
GRANT SELECT ON ALL TABLES IN SCHEMA public TO :"role";
GRANT INSERT ON event, transfer TO :"role";
GRANT INSERT, UPDATE ON stream, summary, credential, player_detail TO :"role";
GRANT INSERT, UPDATE, DELETE ON lease, picture, player_term TO :"role";

"""The second format. Its records have new fields, so every summary is computed again after it."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _pack_summaries()
    _identify_players()
    _shorten_command_index()
    _index_players()
    _keep_pictures()


def _pack_summaries() -> None:
    """The table itself stays, and with it the consoles' rights."""
    op.execute("DELETE FROM summary")
    op.drop_column("summary", "body")
    op.add_column("summary", sa.Column("body", sa.LargeBinary, nullable=False, server_default=""))
    live, counted = sa.text("live = 1"), ["kind", "live", "stream"]
    op.create_index(
        "summary_live_by_stream", "summary", counted, sqlite_where=live, postgresql_where=live
    )


def _identify_players() -> None:
    for name in ("born", "address", "document", "expires", "checked_by", "checked_on", "marks"):
        op.add_column("player_detail", sa.Column(name, sa.Text, nullable=False, server_default=""))


def _shorten_command_index() -> None:
    """Whole ids took a twentieth of a SQLite file."""
    if op.get_bind().dialect.name == "sqlite":
        op.drop_index("event_by_command", "event")
        op.execute("CREATE INDEX event_by_command ON event (substr(command_id, -8))")


def _index_players() -> None:
    """The store fills the index. It is in byte order, so that a prefix is a range."""
    bytewise = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
    key = sa.Column("search_key", bytewise, nullable=False, server_default="")
    op.add_column("player_detail", key)
    op.create_index("player_detail_by_key", "player_detail", ["search_key"])
    op.create_table(
        "player_term",
        sa.Column("term", bytewise, primary_key=True),
        sa.Column("player_id", sa.Text, primary_key=True),
        sqlite_with_rowid=False,
    )
    _grant_to_consoles("player_term", "SELECT, INSERT, UPDATE, DELETE")


def _keep_pictures() -> None:
    op.create_table(
        "picture",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("hand", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("sha256", sa.Text, primary_key=True),
        sa.Column("day", sa.Text, nullable=False),
        sa.Column("jpeg", sa.LargeBinary, nullable=False),
    )
    op.create_index("picture_by_day", "picture", ["day"])
    _grant_to_consoles("picture", "SELECT, INSERT, UPDATE, DELETE")


def _grant_to_consoles(table: str, privileges: str) -> None:
    """A role that could add players before the upgrade must not be locked out by a new table."""
    connection = op.get_bind()
    if connection.dialect.name == "postgresql":
        roles = sa.text(
            "SELECT DISTINCT grantee::regrole::text FROM pg_class, aclexplode(relacl) "
            "WHERE oid = 'player_detail'::regclass AND privilege_type = 'INSERT' AND grantee <> 0"
        )
        for role in connection.scalars(roles).all():
            grant = f"GRANT {privileges} ON {table} TO {role}"
            connection.exec_driver_sql(grant, execution_options={"no_parameters": True})

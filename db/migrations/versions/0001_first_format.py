"""The first format: the journal, its summaries, and what is kept outside it."""

from pathlib import Path

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _text(name: str, *, nullable: bool = False) -> sa.Column[str]:
    return sa.Column(name, sa.Text, nullable=nullable)


def _number(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, nullable=False)


def upgrade() -> None:
    _create_journal()
    _create_summaries()
    _create_outside()
    dialect = op.get_bind().dialect.name
    script = Path(__file__).parents[2] / "triggers" / f"0001_{dialect}.sql"
    for statement in script.read_text(encoding="utf-8").split("\n\n"):
        op.execute(statement)


def _create_journal() -> None:
    stream = op.create_table(
        "stream",
        _text("id"),
        _number("head"),
        _text("hash"),
        sa.PrimaryKeyConstraint("id"),
        sa.CheckConstraint("head >= 0", name="stream_head"),
    )
    op.bulk_insert(stream, [{"id": name, "head": 0, "hash": ""} for name in ("venue", "cage")])
    op.create_table(
        "event",
        _text("stream"),
        _number("number"),
        _text("kind"),
        _number("version"),
        _text("at"),
        _text("day"),
        _text("period"),
        _text("actor", nullable=True),
        _text("cosigner", nullable=True),
        _text("command_id"),
        _text("body"),
        _text("previous"),
        _text("hash"),
        sa.PrimaryKeyConstraint("stream", "number"),
        sa.ForeignKeyConstraint(["stream"], ["stream.id"]),
        sa.CheckConstraint("number >= 1 AND version >= 1", name="event_numbers"),
        sa.CheckConstraint("length(hash) = 64", name="event_hash"),
    )
    op.create_index("event_by_command", "event", ["command_id"])
    op.create_table(
        "transfer",
        _text("stream"),
        _number("number"),
        _number("line"),
        _text("source"),
        _text("target"),
        _number("cents"),
        _text("purpose"),
        sa.PrimaryKeyConstraint("stream", "number", "line"),
        sa.ForeignKeyConstraint(["stream", "number"], ["event.stream", "event.number"]),
        sa.CheckConstraint("cents > 0 AND cents = CAST(cents AS BIGINT)", name="transfer_cents"),
        sa.CheckConstraint("source <> target", name="transfer_accounts"),
        sqlite_with_rowid=False,
    )


def _create_summaries() -> None:
    op.create_table(
        "summary",
        _text("kind"),
        _text("key"),
        _text("stream"),
        _text("day"),
        _text("at"),
        _number("live"),
        _text("tags"),
        _text("body"),
        sa.PrimaryKeyConstraint("kind", "key", "stream"),
        sa.ForeignKeyConstraint(["stream"], ["stream.id"]),
        sa.CheckConstraint("live IN (0, 1)", name="summary_live"),
    )
    op.create_index("summary_by_time", "summary", ["kind", "day", "at"])
    op.create_index("summary_by_stream", "summary", ["kind", "stream", "day", "at"])
    live = sa.text("live = 1")
    op.create_index(
        "summary_still_live",
        "summary",
        ["kind", "live", "day", "at"],
        sqlite_where=live,
        postgresql_where=live,
    )


def _create_outside() -> None:
    op.create_table(
        "credential",
        _text("person"),
        _text("pin_hash"),
        _number("failures"),
        _text("failed_at", nullable=True),
        sa.PrimaryKeyConstraint("person"),
        sa.CheckConstraint("failures >= 0", name="credential_failures"),
    )
    op.create_table(
        "player_detail",
        _text("player_id"),
        _text("name"),
        _text("card", nullable=True),
        _text("description"),
        _text("notes"),
        sa.PrimaryKeyConstraint("player_id"),
        sa.UniqueConstraint("card", name="player_detail_card"),
    )
    op.create_table(
        "lease",
        _text("table_id"),
        _text("console"),
        _text("beat_at"),
        sa.PrimaryKeyConstraint("table_id"),
        sa.ForeignKeyConstraint(["table_id"], ["stream.id"]),
    )

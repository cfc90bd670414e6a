"""The second format. Its records have new fields, so every summary is computed again after it."""

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    pass

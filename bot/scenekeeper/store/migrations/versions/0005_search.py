"""The words of pages and events, for search. A campaign's older rows gain theirs when it is first searched."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("entity", sa.Column("heading", sa.Text(), nullable=True))
    for table in ("entity", "event"):
        op.add_column(table, sa.Column("words", sa.Text(), nullable=True))
        op.add_column(table, sa.Column("secret_words", sa.Text(), nullable=True))
    columns = ["campaign_id", "action", "position", "channel", "words", "secret_words"]
    op.create_index("ix_event_words", "event", columns, postgresql_where=sa.text("false"))
    columns, lacking = ["campaign_id", "words", "action", "position"], sa.text("words IS NULL")
    op.create_index("ix_event_unindexed", "event", columns, sqlite_where=lacking, postgresql_where=lacking)

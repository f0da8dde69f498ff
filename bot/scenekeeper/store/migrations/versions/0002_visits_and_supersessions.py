"""Who has acted where, which events have been voided, and which belong to another channel than their action's."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _of_campaign(table: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_campaign_id")
    return sa.ForeignKeyConstraint(["campaign_id"], ["campaign.id"], name=name, ondelete="CASCADE")


def upgrade() -> None:
    op.add_column("event", sa.Column("channel", sa.BigInteger(), nullable=True))
    op.create_table(
        "supersession",
        sa.Column("campaign_id", sa.Integer(), nullable=False),
        sa.Column("action", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("by_action", sa.Integer(), nullable=False),
        _of_campaign("supersession"),
        sa.PrimaryKeyConstraint("campaign_id", "action", "position", "by_action", name=op.f("pk_supersession")),
    )
    op.create_table(
        "visit",
        sa.Column("campaign_id", sa.Integer(), nullable=False),
        sa.Column("channel", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("open", sa.Boolean(), nullable=True),
        sa.Column("parent", sa.BigInteger(), nullable=True),
        _of_campaign("visit"),
        sa.PrimaryKeyConstraint("campaign_id", "channel", "user_id", name=op.f("pk_visit")),
    )
    op.execute(
        "INSERT INTO visit (campaign_id, channel, user_id) SELECT DISTINCT campaign_id, channel, user_id FROM action"
    )

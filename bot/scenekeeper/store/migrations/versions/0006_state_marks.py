"""The mark by which a process knows that what it has cached of a campaign is current."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("campaign", sa.Column("mark", sa.BigInteger(), nullable=True))

"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "campaign",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("system", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("gms", sa.Text(), nullable=False),
        sa.Column("action", sa.Integer(), nullable=False),
        sa.Column("next_id", sa.Integer(), nullable=False),
        sa.Column("seed", sa.Text(), nullable=False),
        sa.Column("expires", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_campaign")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_campaign_guild_id"), "campaign", ["guild_id"], unique=False)
    op.create_table(
        "departure",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", name=op.f("pk_departure")),
    )
    op.create_table(
        "stash",
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "key", name=op.f("pk_stash")),
    )
    op.create_index(op.f("ix_stash_user_id"), "stash", ["user_id"], unique=False)
    op.create_table(
        "upload",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("expires", sa.BigInteger(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_upload")),
    )
    op.create_table(
        "action",
        sa.Column("campaign_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("interaction_id", sa.BigInteger(), nullable=True),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("user_name", sa.Text(), nullable=False),
        sa.Column("channel", sa.BigInteger(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("undone", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaign.id"], name=op.f("fk_action_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "number", name=op.f("pk_action")),
        sa.UniqueConstraint("campaign_id", "interaction_id", name=op.f("uq_action_campaign_id_interaction_id")),
    )
    op.create_table(
        "binding",
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("place_id", sa.BigInteger(), nullable=False),
        sa.Column("campaign_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaign.id"], name=op.f("fk_binding_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("guild_id", "place_id", name=op.f("pk_binding")),
    )
    op.create_index(op.f("ix_binding_campaign_id"), "binding", ["campaign_id"], unique=False)
    op.create_table(
        "entity",
        sa.Column("campaign_id", sa.Integer(), nullable=False),
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=True),
        sa.Column("owner", sa.BigInteger(), nullable=True),
        sa.Column("parent", sa.Integer(), nullable=True),
        sa.Column("channel", sa.BigInteger(), nullable=True),
        sa.Column("open", sa.Boolean(), nullable=False),
        sa.Column("tag", sa.Text(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaign.id"], name=op.f("fk_entity_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "id", name=op.f("pk_entity")),
    )
    op.create_index(
        "ix_entity_channel",
        "entity",
        ["campaign_id", "kind", "channel", "open", "id"],
        unique=False,
        sqlite_where=sa.text('"channel" IS NOT NULL'),
        postgresql_where=sa.text('"channel" IS NOT NULL'),
    )
    op.create_index(
        "ix_entity_key",
        "entity",
        ["campaign_id", "kind", "key", "open", "id"],
        unique=False,
        sqlite_where=sa.text('"key" IS NOT NULL'),
        postgresql_where=sa.text('"key" IS NOT NULL'),
    )
    op.create_index("ix_entity_kind", "entity", ["campaign_id", "kind", "open", "id"], unique=False)
    op.create_index(
        "ix_entity_owner",
        "entity",
        ["campaign_id", "kind", "owner", "open", "id"],
        unique=False,
        sqlite_where=sa.text('"owner" IS NOT NULL'),
        postgresql_where=sa.text('"owner" IS NOT NULL'),
    )
    op.create_index(
        "ix_entity_parent",
        "entity",
        ["campaign_id", "kind", "parent", "open", "id"],
        unique=False,
        sqlite_where=sa.text('"parent" IS NOT NULL'),
        postgresql_where=sa.text('"parent" IS NOT NULL'),
    )
    op.create_table(
        "event",
        sa.Column("campaign_id", sa.Integer(), nullable=False),
        sa.Column("action", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("character_id", sa.Integer(), nullable=True),
        sa.Column("scene_id", sa.Integer(), nullable=True),
        sa.Column("tag", sa.Text(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaign.id"], name=op.f("fk_event_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "action", "position", name=op.f("pk_event")),
    )
    op.create_index(
        "ix_event_character_id",
        "event",
        ["campaign_id", "character_id", "action", "position"],
        unique=False,
        sqlite_where=sa.text('"character_id" IS NOT NULL'),
        postgresql_where=sa.text('"character_id" IS NOT NULL'),
    )
    op.create_index(
        "ix_event_scene_id",
        "event",
        ["campaign_id", "scene_id", "action", "position"],
        unique=False,
        sqlite_where=sa.text('"scene_id" IS NOT NULL'),
        postgresql_where=sa.text('"scene_id" IS NOT NULL'),
    )
    op.create_table(
        "post",
        sa.Column("campaign_id", sa.Integer(), nullable=False),
        sa.Column("entity_id", sa.Integer(), nullable=False),
        sa.Column("channel", sa.BigInteger(), nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=False),
        sa.Column("is_card", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["campaign_id"], ["campaign.id"], name=op.f("fk_post_campaign_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("campaign_id", "entity_id", name=op.f("pk_post")),
    )
    op.create_index("ix_post_channel", "post", ["campaign_id", "channel", "is_card"], unique=False)
    op.create_table(
        "seed",
        sa.Column("campaign_id", sa.Integer(), nullable=False),
        sa.Column("last_action", sa.Integer(), nullable=False),
        sa.Column("hash", sa.Text(), nullable=False),
        sa.Column("seed", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["campaign_id"], ["campaign.id"], name=op.f("fk_seed_campaign_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("campaign_id", "last_action", name=op.f("pk_seed")),
    )
    op.create_table(
        "snapshot",
        sa.Column("campaign_id", sa.Integer(), nullable=False),
        sa.Column("action", sa.Integer(), nullable=False),
        sa.Column("channel", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("rolled", sa.Boolean(), nullable=False),
        sa.Column("final", sa.Boolean(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaign.id"], name=op.f("fk_snapshot_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "action", name=op.f("pk_snapshot")),
    )

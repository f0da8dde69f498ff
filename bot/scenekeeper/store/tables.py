"""The schema. A game's own state is a versioned JSON body; what it is looked up by is a column."""

from typing import Any

from sqlalchemy import BigInteger, Index, Table, Text, UniqueConstraint, text
from sqlmodel import Field, SQLModel

metadata = SQLModel.metadata
metadata.naming_convention = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "ix": "ix_%(table_name)s_%(column_0_N_name)s",
}


def fits_column(number: int) -> bool:
    """Whether an id or an action's number could be stored. PostgreSQL refuses even to look for one that could not."""
    return 0 <= number < 2**31


def _of_campaign(*, primary_key: bool = True) -> Any:
    return Field(foreign_key="campaign.id", ondelete="CASCADE", primary_key=primary_key, index=not primary_key)


def _sparse(table: str, column: str, *columns: str) -> Index:
    """An index of only those rows that have a value in the column."""
    present = text(f'"{column}" IS NOT NULL')
    return Index(f"ix_{table}_{column}", *columns, sqlite_where=present, postgresql_where=present)


class CampaignRow(SQLModel, table=True):
    """A campaign, whether it is played, waits to be imported or is being erased."""

    __tablename__ = "campaign"
    # Posted buttons name their campaign, so an id must never be dealt twice.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: int | None = Field(default=None, primary_key=True)
    guild_id: int = Field(sa_type=BigInteger, index=True)
    system: str = Field(sa_type=Text)
    name: str = Field(sa_type=Text)
    # The GMs' user ids, separated by spaces.
    gms: str = Field(sa_type=Text)
    # The number of the last action. Raising it is the campaign's lock.
    action: int
    next_id: int
    seed: str = Field(sa_type=Text)
    # Set while it is played nowhere: the second, since 1970, from which it is to be erased.
    expires: int | None = Field(sa_type=BigInteger)
    # A random number that names its entities as they now are, for the cache. While it is null, none are cached.
    mark: int | None = Field(default=None, sa_type=BigInteger)


class SeedRow(SQLModel, table=True):
    """A dice seed that is spent. Of one that was in use when its campaign was exported, only the hash is known."""

    __tablename__ = "seed"

    campaign_id: int = _of_campaign()
    last_action: int = Field(primary_key=True)
    hash: str = Field(sa_type=Text)
    seed: str | None = Field(sa_type=Text)


class BindingRow(SQLModel, table=True):
    """The campaign played in a thread, channel, category or whole guild."""

    __tablename__ = "binding"

    guild_id: int = Field(sa_type=BigInteger, primary_key=True)
    place_id: int = Field(sa_type=BigInteger, primary_key=True)
    campaign_id: int = _of_campaign(primary_key=False)


class EntityRow(SQLModel, table=True):
    """An entity's body, with the columns that it is looked up by."""

    __tablename__ = "entity"
    __table_args__ = (
        Index("ix_entity_kind", "campaign_id", "kind", "open", "id"),
        *(
            _sparse("entity", by, "campaign_id", "kind", by, "open", "id")
            for by in ("key", "owner", "parent", "channel")
        ),
    )

    campaign_id: int = _of_campaign()
    id: int = Field(primary_key=True)
    kind: str = Field(sa_type=Text)
    # The folded name.
    key: str | None = Field(sa_type=Text)
    owner: int | None = Field(sa_type=BigInteger)
    parent: int | None
    channel: int | None = Field(sa_type=BigInteger)
    open: bool
    tag: str = Field(sa_type=Text)
    version: int
    body: str = Field(sa_type=Text)
    # Only a page has these: its line in the journal's contents, and what a search reads.
    heading: str | None = Field(default=None, sa_type=Text)
    words: str | None = Field(default=None, sa_type=Text)
    secret_words: str | None = Field(default=None, sa_type=Text)


class ActionRow(SQLModel, table=True):
    """One played interaction: who acted, where and when."""

    __tablename__ = "action"
    __table_args__ = (UniqueConstraint("campaign_id", "interaction_id"),)

    campaign_id: int = _of_campaign()
    number: int = Field(primary_key=True)
    # Negative if the action was imported, and null if its file withheld it.
    interaction_id: int | None = Field(sa_type=BigInteger)
    user_id: int = Field(sa_type=BigInteger)
    user_name: str = Field(sa_type=Text)
    channel: int = Field(sa_type=BigInteger)
    # Seconds since 1970, UTC.
    at: int = Field(sa_type=BigInteger)
    undone: bool


class EventRow(SQLModel, table=True):
    """One event of an action."""

    __tablename__ = "event"
    __table_args__ = (
        *(_sparse("event", by, "campaign_id", by, "action", "position") for by in ("character_id", "scene_id")),
        # SQLite searches this alone, which spares it the bodies. PostgreSQL cannot index long text, and reads rows
        # quickly, so there it stays empty.
        Index(
            "ix_event_words",
            *("campaign_id", "action", "position", "channel", "words", "secret_words"),
            postgresql_where=text("false"),
        ),
        Index(
            "ix_event_unindexed",
            *("campaign_id", "words", "action", "position"),
            sqlite_where=text("words IS NULL"),
            postgresql_where=text("words IS NULL"),
        ),
    )

    campaign_id: int = _of_campaign()
    action: int = Field(primary_key=True)
    position: int = Field(primary_key=True)
    character_id: int | None
    scene_id: int | None
    # Null where it is the action's.
    channel: int | None = Field(default=None, sa_type=BigInteger)
    tag: str = Field(sa_type=Text)
    version: int
    body: str = Field(sa_type=Text)
    # What a search reads. Null in a row from before there was a search, until its campaign's first.
    words: str | None = Field(default=None, sa_type=Text)
    secret_words: str | None = Field(default=None, sa_type=Text)


class SupersessionRow(SQLModel, table=True):
    """An event that a later action has voided or replaced."""

    __tablename__ = "supersession"

    campaign_id: int = _of_campaign()
    action: int = Field(primary_key=True)
    position: int = Field(primary_key=True)
    by_action: int = Field(primary_key=True)


class VisitRow(SQLModel, table=True):
    """A user has acted in a channel or thread. The rest is as Discord had that place when they last did."""

    __tablename__ = "visit"

    campaign_id: int = _of_campaign()
    channel: int = Field(sa_type=BigInteger, primary_key=True)
    user_id: int = Field(sa_type=BigInteger, primary_key=True)
    # Whether everyone in the server could look there. Null until Discord has said.
    open: bool | None
    # The channel that a public thread is in.
    parent: int | None = Field(sa_type=BigInteger)


class SnapshotRow(SQLModel, table=True):
    """An action's before-images, for undo."""

    __tablename__ = "snapshot"

    campaign_id: int = _of_campaign()
    action: int = Field(primary_key=True)
    channel: int = Field(sa_type=BigInteger)
    user_id: int = Field(sa_type=BigInteger)
    rolled: bool
    final: bool
    body: str = Field(sa_type=Text)


class PostRow(SQLModel, table=True):
    """The message that shows a scene or a prompt."""

    __tablename__ = "post"
    __table_args__ = (Index("ix_post_channel", "campaign_id", "channel", "is_card"),)

    campaign_id: int = _of_campaign()
    entity_id: int = Field(primary_key=True)
    channel: int = Field(sa_type=BigInteger)
    message_id: int = Field(sa_type=BigInteger)
    is_card: bool


class SpeechRow(SQLModel, table=True):
    """A message that shows an action's prose."""

    __tablename__ = "speech"
    __table_args__ = (Index("ix_speech_action", "campaign_id", "action"),)

    campaign_id: int = _of_campaign()
    message_id: int = Field(sa_type=BigInteger, primary_key=True)
    action: int
    channel: int = Field(sa_type=BigInteger)
    # Null unless a webhook posted it.
    webhook_id: int | None = Field(sa_type=BigInteger)


class StashRow(SQLModel, table=True):
    """What a control carries when that is too long for its `custom_id`. The guild of a direct message is 0."""

    __tablename__ = "stash"

    guild_id: int = Field(sa_type=BigInteger, primary_key=True)
    key: str = Field(sa_type=Text, primary_key=True)
    user_id: int = Field(sa_type=BigInteger, index=True)
    body: str = Field(sa_type=Text)


class UploadRow(SQLModel, table=True):
    """A file whose preview waits to be confirmed. Its id is that of the interaction that brought it."""

    __tablename__ = "upload"

    id: int = Field(sa_type=BigInteger, primary_key=True, sa_column_kwargs={"autoincrement": False})
    guild_id: int = Field(sa_type=BigInteger)
    user_id: int = Field(sa_type=BigInteger)
    expires: int = Field(sa_type=BigInteger)
    data: bytes


class PictureRow(SQLModel, table=True):
    """A picture, which a page or a character names by its key."""

    __tablename__ = "picture"

    campaign_id: int = _of_campaign()
    key: str = Field(sa_type=Text, primary_key=True)
    # Who sent it, and when they last did.
    user_id: int = Field(sa_type=BigInteger)
    at: int = Field(sa_type=BigInteger)
    size: int
    # Last, so that SQLite reads the other columns without it.
    data: bytes


class DepartureRow(SQLModel, table=True):
    """A guild that has removed the bot."""

    __tablename__ = "departure"

    guild_id: int = Field(sa_type=BigInteger, primary_key=True, sa_column_kwargs={"autoincrement": False})
    at: int = Field(sa_type=BigInteger)


class DeletionRow(SQLModel, table=True):
    """A user has deleted the campaign that was played in a place, and until `expires` may import one for it."""

    __tablename__ = "deletion"

    guild_id: int = Field(sa_type=BigInteger, primary_key=True)
    user_id: int = Field(sa_type=BigInteger, primary_key=True)
    place_id: int = Field(sa_type=BigInteger, primary_key=True)
    expires: int = Field(sa_type=BigInteger)


def _table(row: type[SQLModel]) -> Table:
    return metadata.tables[str(row.__tablename__)]


campaigns = _table(CampaignRow)
seeds = _table(SeedRow)
bindings = _table(BindingRow)
entities = _table(EntityRow)
actions = _table(ActionRow)
events = _table(EventRow)
supersessions = _table(SupersessionRow)
visits = _table(VisitRow)
snapshots = _table(SnapshotRow)
posts = _table(PostRow)
speeches = _table(SpeechRow)
stashes = _table(StashRow)
uploads = _table(UploadRow)
pictures = _table(PictureRow)
departures = _table(DepartureRow)
deletions = _table(DeletionRow)

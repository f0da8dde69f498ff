"""What whoever runs the bot can set, in the environment or in `.env`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import platformdirs
from dotenv.parser import parse_stream
from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from scenekeeper_rules.core.names import near

_FILE, _ENCODING = ".env", "utf-8-sig"


def _own_database() -> str:
    return f"sqlite:///{platformdirs.user_data_path('scenekeeper', appauthor=False) / 'scenekeeper.db'}"


class Token(BaseSettings):
    """The token alone, so that `run.py` can look for one even where another setting is wrong."""

    model_config = SettingsConfigDict(
        env_file=_FILE, env_file_encoding=_ENCODING, env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr = SecretStr("")

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value().strip().removeprefix("Bot ")


class Config(Token):
    """All the settings of one bot process."""

    database_url: str = Field(default_factory=_own_database)
    # The games on offer, such as "uune,ubs". The first is a new server's. If empty, all that are installed.
    games: str = ""
    shard_count: int | None = Field(None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    metrics_port: int | None = Field(None, ge=1, le=65535)
    metrics_host: str = "127.0.0.1"
    backups_kept: int = Field(7, ge=0)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    # The least time between two edits of one scene card, in seconds.
    card_pause: float = Field(1.0, ge=0)
    # The most edits a second of all cards together. Discord allows a bot 50 requests a second, replies aside.
    card_rate: float = Field(40, ge=0)

    def serves(self, guild: int) -> bool:
        """Whether the guild is on one of this process's shards."""
        return not (self.shard_count and self.shard_ids) or (guild >> 22) % self.shard_count in self.shard_ids

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed(cls, given: Any) -> Any:
        return given.strip("[] ").replace(",", " ").split() if isinstance(given, str) else given

    @field_validator("log_level", mode="before")
    @classmethod
    def _upper_case(cls, given: Any) -> Any:
        return given.strip().upper() if isinstance(given, str) else given

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        ids, count = self.shard_ids or [], self.shard_count
        if ids and not count:
            raise ValueError("SHARD_IDS needs SHARD_COUNT, the number of shards in all processes together")
        if count and (len(set(ids)) < len(ids) or not all(0 <= shard < count for shard in ids)):
            raise ValueError(f"SHARD_IDS should be different numbers from 0 to {count - 1}")
        return self


def unread_lines() -> Iterator[str]:
    """A warning for each line of `.env` that sets nothing, though it seems meant to. None quotes a value.

    A name that is like none of ours is left alone: other programs, such as Docker Compose, share the file.
    """
    if not Path(_FILE).is_file():
        return
    names = [name.upper() for name in Config.model_fields]
    with Path(_FILE).open(encoding=_ENCODING) as file:
        for found in parse_stream(file):
            text, key = found.original.string, (found.key or "").upper()
            # The parser counts a line from the blank ones before it.
            number = found.original.line + text[: -len(text.lstrip())].count("\n")
            if found.error or (key and found.value is None):
                meant = next((name for name in names if text.lstrip().upper().startswith(name)), "NAME")
                yield f"Line {number} of {_FILE} is ignored. Write it as {meant}=value."
            elif key and key not in names and (likely := near(key.partition(":")[0], names)):
                yield f"Line {number} of {_FILE} sets nothing that Scenekeeper knows. Did you mean {likely[0]}=value?"

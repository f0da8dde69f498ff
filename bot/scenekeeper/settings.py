"""What whoever runs the bot can set, in the environment or in `.env`."""

from typing import Annotated, Any, Literal, Self

import platformdirs
from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


def _own_database() -> str:
    return f"sqlite:///{platformdirs.user_data_path('scenekeeper', appauthor=False) / 'scenekeeper.db'}"


class Token(BaseSettings):
    """The token alone, so that `run.py` can look for one even where another setting is wrong."""

    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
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

"""What whoever runs the bot can set, in the environment or in `.env`."""

from typing import Annotated, Any, Literal

import platformdirs
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


def _own_database() -> str:
    return f"sqlite:///{platformdirs.user_data_path('scenekeeper', appauthor=False) / 'scenekeeper.db'}"


class Config(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr = SecretStr("")
    database_url: str = Field(default_factory=_own_database)
    shard_count: int | None = Field(None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    # The least time between two edits of one scene card, in seconds.
    card_pause: float = Field(1.0, ge=0)

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed(cls, given: Any) -> Any:
        return given.strip("[] ").replace(",", " ").split() if isinstance(given, str) else given

    @field_validator("log_level", mode="before")
    @classmethod
    def _upper_case(cls, given: Any) -> Any:
        return given.strip().upper() if isinstance(given, str) else given

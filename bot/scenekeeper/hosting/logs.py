"""A log that can be shared: ids and code locations, but no tokens and nothing that a player typed."""

import logging
import re
import sqlite3
import traceback
from typing import Any

from discord import HTTPException

from ..settings import Config
from ..store.errors import Unavailable

# Other errors, such as KeyError, ValueError and pydantic's, quote the value that they choked on.
_QUOTE_NOTHING = (AttributeError, ImportError, NameError, OSError, TypeError, sqlite3.Error, HTTPException, Unavailable)
_INTERACTION_TOKEN = r"(?<=\d{15}/)[\w.-]{20,}"


class DiscreetFormatter(logging.Formatter):
    """A log format without tokens, or the message of any error that might quote a value."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = re.compile(f"{re.escape(token)}|{_INTERACTION_TOKEN}")

    def format(self, record: logging.LogRecord) -> str:
        return self._secrets.sub("[token]", super().format(record))

    def formatException(self, ei: Any) -> str:  # noqa: N802
        chain: list[BaseException] = []
        error = ei[1]
        while error and error not in chain:
            chain.append(error)
            error = error.__cause__ or error.__context__
        return "\nwhich led to\n".join(map(_traceback, reversed(chain)))


def _traceback(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    detail = f": {error}" if isinstance(error, _QUOTE_NOTHING) else ""
    return f"Traceback (most recent call last):\n{frames}{type(error).__name__}{detail}"


def set_up(config: Config) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(config.token))
    level = logging.getLevelNamesMapping()[config.log_level]
    # At DEBUG, libraries print whole payloads and statements.
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler])
    logging.getLogger("discord").setLevel(max(level, logging.INFO))
    logging.getLogger("scenekeeper").setLevel(level)

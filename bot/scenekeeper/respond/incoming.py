"""Text as it comes from Discord, made safe to store, to look up and to send back."""

import re
from collections.abc import Iterable
from typing import Any

# Between a suggestion and its hint. Its spaces are no-break ones, which no stored name has.
HINT = "\u00a0·\u00a0"
# PostgreSQL holds no NUL, and half of an emoji cannot be encoded at all.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def storable(text: str) -> str:
    return _UNSTORABLE.sub("", text)


def typed_options(options: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """A command's options, less the hint that Discord's apps send with a pasted or edited suggestion."""
    return {name: storable(value).partition(HINT)[0] if isinstance(value, str) else value for name, value in options}

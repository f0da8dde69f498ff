"""Text that keeps its paragraphs and its formatting, unlike a name."""

import re
from typing import Annotated

from pydantic import Field

from . import limits
from .model import FreeText
from .names import clean
from .refusal import Refusal

Prose = Annotated[FreeText, Field(max_length=limits.PROSE)]


def clean_prose(text: str, what: str = "text", *, required: bool = True) -> str:
    """Typed prose without what cannot be seen, and within its limit. Indents stay, since they nest a list."""
    lines = ((line, clean(line, what, len(line), required=False)) for line in text.expandtabs(4).splitlines())
    indented = (" " * (len(line) - len(line.lstrip(" "))) + words if words else "" for line, words in lines)
    prose = re.sub(r"\n{3,}", "\n\n", "\n".join(indented)).strip()
    if required and not prose:
        raise Refusal(f"The {what} is empty. Type one and try again.")
    if len(prose) > limits.PROSE:
        raise Refusal(f"The {what} is {len(prose):,} characters long, and the limit is {limits.PROSE:,}. Shorten it.")
    return prose

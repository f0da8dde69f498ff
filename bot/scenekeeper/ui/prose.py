"""A user's prose on a card, with its formatting."""

import re

from .markdown import Md


def prose(text: str) -> Md:
    """The text as Markdown in which nobody is mentioned."""
    return Md(re.sub(r"<(?=@)", r"\\<", text))

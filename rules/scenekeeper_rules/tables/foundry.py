"""A RollTable as Foundry VTT exports it."""

import json
import re
from html.parser import HTMLParser
from typing import Any

from ..core.refusal import Refusal
from .layouts import Layout, Row

_LINK = re.compile(r"@(\w{1,20})\[([^\[\]]*)\]\{([^{}]*)\}")


def is_foundry_table(document: Any) -> bool:
    return isinstance(document, dict) and isinstance(document.get("results"), list) and "system" not in document


def pasted_foundry(text: str) -> dict[str, Any] | None:
    """The table, if its JSON was given in place of rows."""
    if not (text.lstrip().startswith("{") and '"results"' in text):
        return None
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        raise Refusal("That looks like a Foundry table, but is not whole JSON. Send its file to /table.") from None
    return document if is_foundry_table(document) else None


def foundry_layout(document: dict[str, Any]) -> Layout:
    rows = []
    for number, result in enumerate(document["results"], 1):
        match result:
            case {"range": [low, high]}:
                rows.append(Row(number, re.sub(r" |\.0\b", "", f"{low}–{high}"), _text(result)))
            case _:
                raise Refusal(f"Result {number} of the Foundry table has no range, such as [1, 2].")
    return Layout("a Foundry table", rows, [_plain(document.get("description"))])


def _text(result: dict[str, Any]) -> str:
    """Version 13 has a name and a description where earlier ones have a text."""
    name, description = _plain(result.get("name") or result.get("text")), _plain(result.get("description"))
    if "RollTable" in str([result.get(key) for key in ("documentCollection", "collection", "documentUuid")]):
        return f"[[{name}]]"
    return description if description.startswith(name) else ": ".join(filter(None, (name, description)))


def _plain(html: object) -> str:
    parser = _Words()
    # The standard parser gives up on a marked section that it does not know.
    parser.feed(str(html or "").replace("<![", "&lt;!["))
    parser.close()
    text = _LINK.sub(lambda link: f"[[{link[3]}]]" if "RollTable" in link[1] + link[2] else link[3], parser.text)
    return " ".join(re.sub(r"\[\[/r(?:oll)? ", "[[", text).split())


class _Words(HTMLParser):
    """The text of some HTML."""

    text = ""

    def handle_data(self, data: str) -> None:
        self.text += data

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.text += " " if tag in ("p", "br", "li", "div", "td") else ""

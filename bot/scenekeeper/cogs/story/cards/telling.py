"""Entries of the story, as a recap or Previously tells them."""

from collections.abc import Iterable, Iterator
from textwrap import wrap

from scenekeeper_rules.core.prose import excerpt
from scenekeeper_rules.story.log import LogEntry

from ....ui.markdown import Md, bold, escape, join, md
from ....ui.prose import quoted


def story_lines(entries: Iterable[LogEntry], most: int) -> Iterator[Md]:
    """Prose as a quotation under its speaker's name, and the rest as a list. Each is cut at a word's end."""
    after_words = False
    for place, entry in enumerate(entries):
        secret = "(secret)" if entry.event.audience else None
        words = entry.event.words()
        if words:
            name = join(" ", [bold(words.speaker) if words.speaker else None, secret])
            line = join("\n", [name, quoted(excerpt(words.text, most))])
        else:
            line = md("- {}", join(" ", [escape(cut(entry.event.recount(), most)), secret]))
        # Without a gap, a name runs on from the list above it, and a narrator from the last speaker.
        yield md("\n{}", line) if place and (words or after_words) else line
        after_words = words is not None


def cut(text: str, most: int) -> str:
    """Plain text on one line, ending on a whole word."""
    line = " ".join(text.split())
    return line if len(line) <= most else wrap(line[: most + 1], most - 1, break_on_hyphens=False)[0] + "…"

"""Entries of the story, as a recap or Previously tells them."""

from collections.abc import Iterable, Iterator
from textwrap import wrap

from scenekeeper_rules.core.events import Words
from scenekeeper_rules.core.prose import excerpt
from scenekeeper_rules.story.log import LogEntry
from scenekeeper_rules.story.speech import NARRATOR

from ....ui.markdown import Md, bold, escape, join, md
from ....ui.prose import quoted


def story_lines(entries: Iterable[LogEntry], most: int) -> Iterator[Md]:
    """Prose as a quotation under its speaker's name, and the rest as a list. Each is cut at a word's end."""
    last: Words | None = None
    for place, entry in enumerate(entries):
        secret = "(secret)" if entry.event.audience else None
        words = entry.event.words()
        if words:
            name = join(" ", [_byline(words, last), secret])
            line = join("\n", [name, quoted(excerpt(words.text, most))])
        else:
            line = md("- {}", join(" ", [escape(cut(entry.event.recount(), most)), secret]))
        # Without a gap, a name runs on from the list above it, and a narrator from the last speaker.
        yield md("\n{}", line) if place and (words or last) else line
        last = words


def _byline(words: Words, last: Words | None) -> Md | None:
    """Whose words they are. The narrator is named only where they might pass for more of what is above."""
    if words.kind:
        return md("📖 **{}** ({})", words.speaker, words.kind)
    if words.speaker:
        return bold(words.speaker)
    return bold(NARRATOR) if last and last.speaker else None


def cut(text: str, most: int) -> str:
    """Plain text on one line, ending on a whole word."""
    line = " ".join(text.split())
    return line if len(line) <= most else wrap(line[: most + 1], most - 1, break_on_hyphens=False)[0] + "…"

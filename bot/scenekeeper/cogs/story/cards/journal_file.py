"""The recap in full, as a Markdown file."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime

from scenekeeper_rules.core import limits
from scenekeeper_rules.story.recap import Passage, Recap

from ....ui.markdown import Md, join, md
from .luck import luck_line
from .telling import story_lines

# What a viewer of Markdown files reads and Discord does not, unless it is escaped already: HTML and pictures.
_READ_BY_VIEWERS = re.compile(r"(\\.)|[<&]|(?<=!)\[")


def journal(title: str, recap: Recap, *, rolls_under: bool) -> bytes:
    chapters = recap.chapters()
    by_session = any(chapter.session for chapter in chapters)
    paragraphs = [md("# {}", title)]
    for session, passages in chapters:
        if by_session:
            paragraphs.append(md("## {}", session.label if session else "Between sessions"))
        for passage in passages:
            paragraphs += _passage(passage, "###" if by_session else "##")
    if luck := recap.luck():
        paragraphs.append(Md("## Luck"))
        paragraphs += [md("- **{}**: {}", name, luck_line(size, rolls_under)) for name, sizes in luck for size in sizes]
    return _READ_BY_VIEWERS.sub(lambda mark: mark[1] or f"\\{mark[0]}", "\n\n".join(paragraphs) + "\n").encode()


def _passage(passage: Passage, level: str) -> Iterator[Md]:
    yield md("{} {}", Md(level), passage.heading)
    yield Md(f"{datetime.fromtimestamp(passage.at, UTC):%Y-%m-%d}")
    if passage.entries:
        yield join("\n", story_lines(passage.entries, limits.PROSE))

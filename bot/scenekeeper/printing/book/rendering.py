"""Filling in the book's template, with its pictures inside it."""

from collections import Counter
from collections.abc import Mapping
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.files.imaging import MEDIA_TYPE, scaled, shrunk
from scenekeeper_rules.files.pictures import AS_TEXT, to_text

from . import Book, BookFile
from .prose import html_of

# The side, in pixels, of the copy that stands beside a name, or for a picture shown before.
# It is in the file once, however often it is shown.
_FACE = 128


def render(book: Book, pictures: Mapping[str, bytes], most_bytes: int) -> BookFile:
    """The book within so many bytes, with its pictures scaled down if need be. Otherwise it is refused."""
    revealed = [entry.page.picture if entry.page else entry.illustration for entry in book.entries]
    shown = Counter([*(person.picture for person in book.party), *revealed, *(page.picture for page in book.pages)])
    large = {key: pictures[key] for key in shown if key in pictures}
    small = {entry.picture for entry in book.entries} | {key for key, times in shown.items() if times > 1}
    faces = {key: scaled(pictures[key], _FACE) for key in sorted(small & pictures.keys())}
    # Prose is the slow part, and the book is filled in twice.
    prose = cache(html_of)

    def filled(sized: Mapping[str, bytes]) -> bytes:
        # The template takes each large picture out of `unshown` as it shows it, so that none is in the file twice.
        return _template().render(book=book, html_of=prose, unshown=dict(sized), large=sized, faces=faces).encode()

    words = sum(len(entry.text) for entry in book.entries)
    bare = len(filled(dict.fromkeys(large, b""))) if words <= most_bytes else words
    fitting = shrunk(large, (most_bytes - bare) / AS_TEXT - len(large)) if bare <= most_bytes else None
    if fitting is None:
        raise Refusal(
            f"The book would take more than the {most_bytes / 2**20:.3g} MB that Discord takes here, even with its "
            "pictures at their smallest. /recap gives the story a session at a time, as a file without pictures."
        )
    return BookFile(filled(fitting), shrunk=fitting != large)


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader(__package__, ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        address=lambda data: f"data:{MEDIA_TYPE};base64,{to_text(data)}",
        day=lambda day: f"{day.day} {day:%B %Y}",
    )
    return environment.get_template("book.html.jinja")

"""A campaign's prep as an adventure, which reads back to the same."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from ..core.catalogue import SavedTable
from ..core.table import Table
from ..enemies.abilities import ability_line
from ..enemies.numbers import enemy_field
from ..enemies.page import EnemyPage
from ..journal.pages import Page, Trait
from ..prep.adventure_pages import ReadyMade, TitlePage
from ..prep.clock import Clock
from ..prep.prepared_scene import PreparedScene, Sequel
from ..tables.writing import written
from .held import Prepared, kind_of, prep_of
from .inline import escaped, for_discord, is_wrapped, keyed
from .keys import KINDS, Context, Keys, KnownGames
from .outline import COMMENT, LITERAL, has_markup
from .parts import NO_SCENE
from .sorting import may_be_read

Pairs = Iterable[tuple[str, object]]


def write_adventure(table: Table, games: KnownGames) -> str:
    writer = _Writer(table, Keys(table.game, games))
    parts = sorted(prep_of(table), key=lambda part: KINDS.index(kind_of(part)))
    blocks = [f"# The prep of {escaped(table.campaign.name)}", _fields(_about(table, parts))]
    blocks += (block for part in parts for block in writer.blocks(part))
    return "\n\n".join(filter(None, blocks)) + "\n"


def _about(table: Table, parts: Sequence[Prepared]) -> Pairs:
    yield "game", table.game.key
    has_scenes = table.game.staging.runs_itself and any(isinstance(part, PreparedScene) for part in parts)
    if has_scenes and not any(isinstance(part, TitlePage) for part in parts):
        yield "first scene", NO_SCENE


class _Writer:
    def __init__(self, table: Table, keys: Keys) -> None:
        self._table, self._keys = table, keys

    def blocks(self, part: Prepared) -> Iterator[str]:
        yield f"## {kind_of(part).capitalize()}: {escaped(part.name)}"
        if isinstance(part, Clock):
            yield _fields([("size", part.size), *[("hidden", "yes")] * part.hidden])
        elif isinstance(part, SavedTable):
            lines = written(part.definition()).split("\n")
            yield "\n".join(LITERAL + line if COMMENT.search(line) else line for line in lines)
        else:
            yield "\n".join(filter(None, (_fields(self._pairs(part)), *map(_trait, part.traits))))
            yield from self._prose(kind_of(part), part)
        if isinstance(part, PreparedScene):
            yield from self._sequel("Success", part.success)
            yield from self._sequel("Failure", part.failure)

    def _pairs(self, page: Page) -> Pairs:
        if isinstance(page, TitlePage):
            yield "first scene", page.first_scene
            yield from (("hero", name) for name in page.heroes)
            yield from [("complications", page.complications)] * bool(page.complications)
        if isinstance(page, ReadyMade):
            yield from ((entry.kind, entry.label) for entry in page.entries)
        if isinstance(page, EnemyPage):
            for key, value in page.numbers.items():
                yield field.label if (field := enemy_field(self._table, key)) else key, value
            yield from (("ability", ability_line(ability)) for ability in page.abilities)
        if isinstance(page, PreparedScene):
            yield from page.numbers.items()
            yield from (("enemy", enemy.label) for enemy in page.enemies)
            yield from ((piece.kind, piece.text) for piece in page.stock)
            yield from (("clue", clue) for clue in page.clues)
            yield from (("reveal", name) for name in page.reveals)

    def _sequel(self, heading: str, sequel: Sequel) -> Iterator[str]:
        if sequel == Sequel():
            return
        yield f"### {heading}"
        yield _fields(
            [
                *(("reveal", name) for name in sequel.reveals),
                *[("wound", sequel.wounds)] * bool(sequel.wounds),
                *(("clock", tick.label) for tick in sequel.ticks),
                *(("next", name) for name in sequel.next),
            ]
        )
        yield from self._prose("sequel", sequel)

    def _prose(self, context: Context, holder: Page | Sequel) -> Iterator[str]:
        yield self._as_prose(context, holder.text)
        if secret := self._as_prose(context, holder.secret):
            yield f"Secret: {secret}" if secret[0].isalnum() else f"Secret:\n\n{secret}"

    def _as_prose(self, context: Context, text: str) -> str:
        def is_more_than_prose(above: str, line: str) -> bool:
            found = keyed(line)
            is_changed = has_markup(line) or for_discord(line) != line or is_wrapped(above, line)
            return is_changed or bool(found and may_be_read(self._keys, context, found))

        lines = pairwise(["", *text.splitlines()])
        return "\n".join(LITERAL + line if is_more_than_prose(above, line) else line for above, line in lines)


def _fields(pairs: Pairs) -> str:
    return "\n".join(f"- {key[0].upper()}{key[1:]}: {escaped(str(value))}" for key, value in pairs)


def _trait(trait: Trait) -> str:
    label, text = escaped(f"{trait.label}:").removesuffix(":").replace(":", "\\:"), escaped(trait.text)
    value = f"{label}: {text}" if label else text.replace(":", "\\:")
    return f"- {'Secret trait' if trait.secret else 'Trait'}: {value}".rstrip()

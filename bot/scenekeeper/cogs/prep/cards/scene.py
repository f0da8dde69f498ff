"""A prepared scene's card, which says how each of its lines was read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from scenekeeper_rules.core.names import fold, near
from scenekeeper_rules.core.prose import pieces
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.enemies.numbers import numbers_line
from scenekeeper_rules.enemies.origins import enemy_page
from scenekeeper_rules.enemies.rules import enemy_rules
from scenekeeper_rules.journal.contents import Heading, contents
from scenekeeper_rules.journal.pages import PageKind, kinds_to_reveal
from scenekeeper_rules.prep.clock import Clock
from scenekeeper_rules.prep.editing import Part
from scenekeeper_rules.prep.prepared_scene import Appearance, PreparedScene, Sequel

from ....ui.blocks import Blocks, Button, Card, Colour, Divider, Picture, Row, Select
from ....ui.fitting import room_for
from ....ui.markdown import Md, bold, dotted, heading, join, md, shorten, small
from ....ui.paging import OPTIONS, panel
from ....ui.prose import prose
from ...journal.cards.controls import DeletePage, OpenPage, RemovePicture
from ...journal.cards.page import drawn, undo_prep
from ...scenes.cards.prepared import play_button
from .controls import EditPrepared, Include
from .panel import back_to_prep

_PASSAGE = 2000


class _Names:
    """What a scene can name, so that its card can point out a name that nothing has."""

    def __init__(self, table: Table) -> None:
        self.pages = [page for page in contents(table) if page.owner is None]
        self.enemies = {fold(page.name): page for page in self.pages if page.kind == "enemy"}
        self._names: dict[str, dict[str, str]] = defaultdict(dict)
        self._kinds: dict[str, list[PageKind]] = defaultdict(list)
        for page in self.pages:
            self._kinds[fold(page.name)].append(page.kind)
            self._names["scene" if page.kind == "scene" else "page"][fold(page.name)] = page.name
        self._names["enemy"] = {key: page.name for key, page in self.enemies.items()}
        self._names["clock"] = {fold(clock.name): clock.name for clock in table.find(Clock)}

    def warning(self, what: str, name: str) -> Md | None:
        known = self._names[what]
        if fold(name) in known:
            is_unclear = what == "page" and len(kinds_to_reveal(self._kinds[fold(name)])) > 1
            return small("⚠️ Several pages have this name, so none is revealed. Rename one.") if is_unclear else None
        likely = near(name, known.values())
        return small(
            f"⚠️ No {what} has this name. Is it “{likely[0]}”?" if likely else f"⚠️ No such {what} is written yet."
        )

    def line(self, label: str, what: str, name: str, shown: str = "") -> Md:
        return join("\n", [md("**{}:** {}", label, shown or name), self.warning(what, name)])


@drawn.register
def _scene_card(prepared: PreparedScene, table: Table, part: int) -> Card:
    names = _Names(table)
    blocks = [
        *passages(prepared.text),
        *_contents(table, prepared, names),
        *_notes(prepared.secret),
        *_sequel(table, "On success", prepared.success, names),
        *_sequel(table, "On failure", prepared.failure, names),
    ]
    hidden = (page for page in names.pages if page.kind != "scene" and not page.revealed)
    listed = set(map(fold, prepared.reveals))

    def edit(label: str, part: Part) -> Button:
        return Button(label, EditPrepared(prepared=prepared.id, part=part))

    return Card(
        Colour.SECRET,
        heading(prepared.name),
        small(shorten(dotted("Prepared scene", *_numbers(table, prepared)), 300)),
        None if part else Picture(prepared.picture, "The scene's picture"),
        panel(blocks, part, lambda to: OpenPage(page=prepared.id, part=to), room=2800, slots=5),
        Select("Add an enemy", Include(prepared=prepared.id, as_enemy=True), _newest(names.enemies.values())),
        Select(
            "Add a page to reveal",
            Include(prepared=prepared.id, as_enemy=False),
            _newest(page for page in hidden if fold(page.name) not in listed),
        ),
        Row(
            edit("Text", "words"),
            edit("Numbers", "numbers") if table.game.staging.fields else None,
            edit("Contents", "contents"),
        ),
        Row(edit("On success", "success"), edit("On failure", "failure")),
        Row(
            play_button(prepared),
            back_to_prep(),
            Button("Delete", DeletePage(page=prepared.id)),
            Button("Remove picture", RemovePicture(page=prepared.id, guard=prepared.stamp))
            if prepared.picture
            else None,
        ),
        undo_prep(table, of=prepared),
    )


def passages(text: str) -> list[Md]:
    """Prose in parts that each fit one page of a panel."""
    return [Md(piece) for piece in pieces(prose(text), _PASSAGE, room_for)]


def _notes(secret: str) -> list[Md]:
    first, *rest = passages(secret) or [Md()]
    return [join("\n", [small("🔒 GM's notes"), first]), *rest] if first else []


def _numbers(table: Table, prepared: PreparedScene) -> Iterator[str]:
    for key, value in prepared.numbers.items():
        name = key.upper() if len(key) <= 2 else key.capitalize()
        yield value.capitalize() if key == "kind" else name if value == "yes" else f"{name} {value}"


def _contents(table: Table, prepared: PreparedScene, names: _Names) -> list[Md]:
    return [
        *(_enemy(table, enemy, names) for enemy in prepared.enemies),
        *(md("**{}:** {}", piece.kind.capitalize(), piece.text) for piece in prepared.stock),
        *(md("**Clue {}:** {}", number, clue) for number, clue in enumerate(prepared.clues, start=1)),
        *(names.line("Reveal", "page", name) for name in prepared.reveals),
    ]


def _enemy(table: Table, enemy: Appearance, names: _Names) -> Md:
    page = enemy_page(table, enemy.name)
    numbers = numbers_line(table, page.numbers) if page else ""
    return names.line("Enemy", "enemy", enemy.name, f"{enemy.label} ({numbers})" if numbers else enemy.label)


def _sequel(table: Table, title: str, sequel: Sequel, names: _Names) -> Sequence[Blocks]:
    wounds = enemy_rules(table).wounds(table, sequel.wounds).told if sequel.wounds else ""
    first, *rest = [
        *passages(sequel.text),
        *(names.line("Reveal", "page", name) for name in sequel.reveals),
        *([md("**Wounds:** it {} to each character", wounds)] if wounds else []),
        *(names.line("Clock", "clock", tick.clock, tick.label) for tick in sequel.ticks),
        *(names.line("Next", "scene", name) for name in sequel.next),
        *_notes(sequel.secret),
    ] or [Md()]
    return [[Divider(), bold(title), first], *rest] if first else []


def _newest(pages: Iterable[Heading]) -> list[Option]:
    """Contents reaches the others, by name."""
    return [Option(str(page.id), page.name, page.kind.capitalize()) for page in list(pages)[: -OPTIONS - 1 : -1]]

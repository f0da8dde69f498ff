"""Changing a prepared scene one form at a time. Each list is typed as lines, and given back as the same lines."""

import re
from collections.abc import Sequence
from typing import Literal

from ..core import limits
from ..core.digests import digest
from ..core.names import clean, counted, fold, lookup, near
from ..core.numbers import whole
from ..core.prose import clean_prose
from ..core.questions import Answers
from ..core.refusal import Refusal
from ..core.table import Table
from ..enemies.origins import enemy_page
from ..journal.pages import Page
from .played_scene import Verdict
from .playing import prepared_scene
from .prepared_scene import MOST_NEXT, MOST_OF_EACH, MOST_WOUNDS, Appearance, PreparedScene, Sequel, Stock
from .steps import pages_to_reveal
from .writing import put_scene, read_appearance, read_stock, read_tick

Part = Literal["words", "numbers", "contents", "success", "failure"]
# The most that a form's field holds. A longer list, which only a file can give, is left as it is.
_TYPED = 4000
# The fields of a sequel that each list on its form holds.
_SEQUEL_LISTS = {"reveals": ("reveals",), "costs": ("wounds", "ticks"), "next": ("next",)}
_BULLET = re.compile(r"^(?:[-*•]|[0-9]{1,2}[.)]) +")
_KEYED = re.compile(r"([^:：]+)[:：] *(.+)")
_WOUNDS = re.compile(r"(?:(?P<before>[0-9]+|an?|one) ?)?wounds?(?::? ?(?P<after>[0-9]+))?(?: each)?\.?", re.IGNORECASE)


def as_typed(table: Table, prepared: PreparedScene, part: Part) -> dict[str, str]:
    """What the form of this part is filled with, by its questions' keys."""
    match part:
        case "words":
            texts = {"name": prepared.name, "text": prepared.text, "secret": prepared.secret}
        case "numbers":
            texts = {question.key: prepared.numbers.get(question.key, "") for question in table.game.staging.fields}
        case "contents":
            texts = {
                "enemies": "\n".join(enemy.label for enemy in prepared.enemies),
                "stock": "\n".join(f"{piece.kind.capitalize()}: {piece.text}" for piece in prepared.stock),
                "clues": "\n".join(prepared.clues),
                "reveals": "\n".join(prepared.reveals),
            }
        case "success" | "failure":
            sequel = prepared.sequel(part)
            wounds = [counted(sequel.wounds, "wound")] if sequel.wounds else []
            texts = {
                "text": sequel.text,
                "secret": sequel.secret,
                "reveals": "\n".join(sequel.reveals),
                "costs": "\n".join([*wounds, *(tick.label for tick in sequel.ticks)]),
                "next": "\n".join(sequel.next),
            }
    return {key: text for key, text in texts.items() if len(text) <= _TYPED}


def fingerprint(table: Table, prepared: PreparedScene, part: Part) -> str:
    """Stands for what a form was filled with."""
    return digest(as_typed(table, prepared, part))


def with_words(prepared: PreparedScene, answers: Answers, picture: str = "") -> PreparedScene:
    return prepared.but(
        name=clean(answers.text("name"), "goal", limits.GOAL),
        text=clean_prose(answers.text("text"), required=False),
        secret=clean_prose(answers.text("secret"), "GM's note", required=False),
        picture=picture or prepared.picture,
    )


def edit(table: Table, prepared_id: int, part: Part, answers: Answers, seen: str, picture: str = "") -> None:
    """Saves one of a scene's forms, unless what it was filled with has changed since."""
    old = prepared_scene(table, prepared_id)
    if seen != fingerprint(table, old, part):
        raise Refusal("That part of the scene was changed while your form was open. Open the form again to see how.")
    asked = as_typed(table, old, part).keys()
    match part:
        case "words":
            new = with_words(old, answers, picture)
        case "numbers":
            new = old.but(numbers={key: answers.text(key) for key in asked})
        case "contents":
            lists = {
                "enemies": [_appearance(table, line) for line in _lines(answers, "enemies", "enemies")],
                "stock": [_stock(table, line) for line in _lines(answers, "stock", "resources")],
                "clues": _names(answers, "clues", "clue"),
                "reveals": _names(answers, "reveals", "page to reveal"),
            }
            new = old.but(**{key: lists[key] for key in asked})
        case "success" | "failure":
            new = old.but(**{part: _sequel(old, part, answers, kept=[k for k in _SEQUEL_LISTS if k not in asked])})
    put_scene(table, new)


def include(table: Table, prepared_id: int, page_id: int, *, as_enemy: bool) -> None:
    """Adds one more of an enemy to a scene, or a page for it to reveal."""
    prepared, name = prepared_scene(table, prepared_id), table.get(Page, page_id).name
    if not as_enemy:
        if [page.id for page in pages_to_reveal(table, name)] != [page_id]:
            raise Refusal(f"Several pages are called “{name}”, and a scene knows a page by its name. Rename one first.")
        put_scene(table, prepared.but(reveals=_distinct([*prepared.reveals, name])))
    elif known := lookup(name, prepared.enemies, lambda enemy: enemy.name):
        more = [enemy.but(count=enemy.count + 1) if enemy is known else enemy for enemy in prepared.enemies]
        put_scene(table, prepared.but(enemies=more))
    else:
        put_scene(table, prepared.but(enemies=(*prepared.enemies, {"name": name})))


def _sequel(prepared: PreparedScene, verdict: Verdict, answers: Answers, kept: Sequence[str]) -> Sequel:
    wounds, ticks = 0, []
    for line in _lines(answers, "costs", "wounds and clocks"):
        if found := _WOUNDS.fullmatch(line):
            number = found["after"] or found["before"] or ""
            wounds += whole(number, "number of wounds", 0, MOST_WOUNDS) if number.isdigit() else 1
        else:
            ticks.append(read_tick(re.sub(r"(?i)^clock: *", "", line)))
    old = prepared.sequel(verdict)
    new = old.but(
        text=clean_prose(answers.text("text"), required=False),
        secret=clean_prose(answers.text("secret"), "GM's note", required=False),
        reveals=_names(answers, "reveals", "page to reveal"),
        wounds=wounds,
        ticks=ticks,
        next=_names(answers, "next", "next scene", MOST_NEXT),
    )
    return new.but(**{field: getattr(old, field) for key in kept for field in _SEQUEL_LISTS[key]})


def _lines(answers: Answers, key: str, what: str, most: int = MOST_OF_EACH) -> list[str]:
    """A list that was typed on separate lines, with or without bullets, or picked."""
    lines = [_BULLET.sub("", line.strip()) for text in answers.picks(key) for line in text.splitlines() if line.strip()]
    if len(lines) > most:
        raise Refusal(f"That is {len(lines):,} lines for “{what}”, and the limit is {most}. Take some out.")
    return lines


def _names(answers: Answers, key: str, what: str, most: int = MOST_OF_EACH) -> tuple[str, ...]:
    return _distinct([clean(line, what, limits.GOAL) for line in _lines(answers, key, what, most)])


def _distinct(names: Sequence[str]) -> tuple[str, ...]:
    return tuple({fold(name): name for name in names}.values())


def _appearance(table: Table, line: str) -> Appearance:
    """An enemy under its page's name, which may have been typed in the plural or may begin with a number."""
    if page := enemy_page(table, line):
        return Appearance(name=page.name)
    enemy = read_appearance(line)
    singulars = (enemy.name, enemy.name.removesuffix("s"), enemy.name.removesuffix("es"))
    page = next(filter(None, (enemy_page(table, name) for name in singulars)), None)
    return enemy.but(name=page.name) if page else enemy


def _stock(table: Table, line: str) -> Stock:
    """Reads "Item: Rope". A line with no kind is of the game's first."""
    kinds, keyed = table.game.staging.stock_kinds, _KEYED.fullmatch(line)
    if keyed and (lookup(keyed[1], kinds) or near(keyed[1], kinds)):
        return read_stock(table, keyed[1], keyed[2])
    return read_stock(table, kinds[0], line)

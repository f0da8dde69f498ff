"""Saying in plain lines what a file holds, and whether its dice are true."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from ..core.catalogue import Pack
from ..core.names import counted
from ..core.refusal import Refusal
from ..core.table import Game
from .campaign_reader import CampaignFile
from .characters import LOCAL, CharacterTree, read_character
from .from_text.reading import SheetsCopy, read_text
from .header import game_of, kind_of
from .kinds import CAMPAIGN, CHARACTER, PACK
from .packs import read_pack, tally
from .reading import parse
from .summary import Summary
from .texts import character_text
from .verifying import verify

Games = Sequence[Game[Any]]


class NothingChecked(Exception):
    """A file in which no die could be recomputed, and which is therefore neither true nor false."""


def understood(data: bytes, games: Games, filename: str) -> list[str]:
    document = parse(data, CAMPAIGN)
    kind = kind_of(document)
    if kind is CAMPAIGN:
        return list(_campaign(_opened(document, games)))
    document = parse(data, kind)
    game = game_of(document, games)
    if kind is PACK:
        return list(_pack(read_pack(document, game, filename), game))
    return [f"A character for {game.title}.", *_character_tree(read_character(document, game))]


def understood_character(data: bytes, game: Game[Any]) -> list[str]:
    """A character of this game, whether it is written as text or as data."""
    text = character_text(data)
    reading = None if text is None else read_text(SheetsCopy(game), text)
    tree = reading.tree if reading else read_character(parse(data, CHARACTER), game)
    unread = [f"Not understood: {each.tell()}" for each in reading.unread] if reading else []
    return [f"A character for {game.title}.", *_character_tree(tree), *unread]


def verified(data: bytes, games: Games, strict: bool = False) -> Iterator[str]:
    """What recomputing a campaign's dice finds, line by line.

    It ends in a refusal if anything was altered, and with `strict` in `NothingChecked` if no die could be recomputed.
    """
    file = _opened(parse(data, CAMPAIGN), games)
    verdict, first = verify(file), 1
    if not verdict.recomputed:
        yield _why_nothing_was_checked(file)
    for seed in file.cover.seeds:
        yield f"Actions {first:,} to {seed.last_action:,}: hash {seed.hash}, {'' if seed.seed else 'not '}revealed"
        first = seed.last_action + 1
    yield from verdict.faults
    if verdict.recomputed:
        yield f"Recomputed {counted(verdict.recomputed, 'die', 'dice')}." + ("" if verdict.faults else " None differs.")
    unchecked = {
        "thrown at the table": verdict.thrown,
        "from a seed that has not been revealed": verdict.sealed,
        "rolled along with a secret that this copy leaves out": verdict.withheld,
    }
    yield from (f"Not checked: {counted(count, 'die', 'dice')} {why}." for why, count in unchecked.items() if count)
    if verdict.faults:
        raise Refusal(f"It does not match its seeds in {counted(len(verdict.faults), 'place')}.")
    if strict and not verdict.recomputed:
        raise NothingChecked


def _why_nothing_was_checked(file: CampaignFile) -> str:
    if any(seed.seed for seed in file.cover.seeds):
        return "Nothing could be checked: this file has no die that can be recomputed from a revealed seed."
    return "Nothing could be checked: no seed has been revealed. Export again after a GM has used /campaign reveal."


def _opened(document: dict[str, Any], games: Games) -> CampaignFile:
    return CampaignFile(document, game_of(document, games))


def _campaign(file: CampaignFile) -> Iterator[str]:
    summary = Summary()
    for entity in file.entities():
        summary.note(entity)
    summary.log_entries = sum(len(logged.events) for logged in file.log())
    summary.pictures = sum(1 for _ in file.pictures())
    whose = "GM's" if file.cover.secrets else "player's"
    yield f"A campaign of {file.game.title}: {file.cover.name}, in a {whose} copy."
    yield from summary.lines()


def _pack(pack: Pack, game: Game[Any]) -> Iterator[str]:
    yield f"A pack for {game.title}: {pack.name}, with {tally(pack)}."
    for kind, definitions in pack.contents.items():
        for given in definitions:
            fields = game.kinds[kind].model_validate(given).model_dump(mode="json", exclude_defaults=True)
            yield f"{kind} {fields.pop('name')}"
            yield from field_lines(fields)


def _character_tree(tree: CharacterTree) -> Iterator[str]:
    character = tree.character
    yield f"{character.role} {character.name}"
    yield from field_lines(character.model_dump(mode="json", exclude={*LOCAL, "name", "role", "entries", "picture"}))
    if tree.picture:
        yield f"  picture: {counted(len(tree.picture), 'byte')}"
    for entry in character.entries:
        extras = entry.model_dump(mode="json", include={"counters", "homebrew"}, exclude_defaults=True)
        yield f"  {entry.kind}: {entry.label}" + (f" {_shown(extras)}" if extras else "")
    for companion in tree.companions:
        yield from _character_tree(companion)


def field_lines(fields: dict[str, Any]) -> Iterator[str]:
    return (f"  {name}: {_shown(value)}" for name, value in fields.items() if value not in ("", [], {}))


def _shown(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, sort_keys=True)

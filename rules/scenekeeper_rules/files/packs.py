"""Homebrew packs: reading one, and adding it to a campaign or taking it out."""

import json
from pathlib import PurePath
from typing import Any

from ..core import limits
from ..core.catalogue import PACK_FORMAT, Pack
from ..core.definitions import Definition, RollTable
from ..core.events import Noted
from ..core.moves.campaigns import claim_gm
from ..core.names import clean, counted, fold, listed
from ..core.refusal import Refusal
from ..core.table import Game, Table
from ..tables.reading import as_in_a_pack
from .fitting import checked, fit, refuse_unknown, rekeyed
from .header import inside, opened
from .kinds import PACK

# In all of a campaign's packs together, since an action may have to check every one.
PACKS = 25
DEFINITIONS = 2000
LENGTH = 2**20


def read_pack(document: dict[str, Any], game: Game[Any], filename: str) -> Pack:
    fields = opened(document, PACK, game, PACK_FORMAT)
    name = clean(str(fields.pop("name", "") or PurePath(filename).stem[: limits.NAME]), "pack's name")
    return Pack(name=name, contents=checked_contents(fields, game))


def checked_contents(fields: dict[str, Any], game: Game[Any]) -> dict[str, Any]:
    by_kind = rekeyed(fields, game.kinds)
    refuse_unknown(by_kind, game.kinds, f"kind of definition in {game.title}")
    lists = {kind: given if isinstance(given, list) else [given] for kind, given in by_kind.items()}
    if not any(lists.values()):
        raise Refusal(f"The pack defines nothing. Start a definition with {listed(f'[[{k}]]' for k in game.kinds)}.")
    if sum(map(len, lists.values())) > DEFINITIONS:
        raise Refusal(f"The pack holds more than the limit of {DEFINITIONS:,} definitions.")
    return {kind: _definitions(lists[kind], kind, model) for kind, model in game.kinds.items() if lists.get(kind)}


def _definitions(given: list[Any], kind: str, model: type[Definition]) -> list[dict[str, Any]]:
    definitions: dict[str, dict[str, Any]] = {}
    for number, fields in enumerate(given, start=1):
        if not isinstance(fields, dict):
            raise Refusal(f"Start each {kind} with [[{kind}]], in double brackets.")
        name = rekeyed(fields, ["name"]).get("name")
        with inside(f"{kind} #{number}" + (f" ({str(name)[: limits.NAME]})" if name else "")):
            fitted = fit(as_in_a_pack(rekeyed(fields, model.model_fields)) if model is RollTable else fields, model)
            key = fold(checked(model, fitted).name)
            if key in definitions:
                raise Refusal(f"An earlier {kind} has the same name. Rename one.")
            definitions[key] = fitted
    return list(definitions.values())


def sections(pack: Pack) -> dict[str, list[str]]:
    """The names that a pack defines, by kind."""
    return {kind: [fields["name"] for fields in given] for kind, given in pack.contents.items()}


def tally(pack: Pack) -> str:
    counts = ((kind, len(names)) for kind, names in sections(pack).items())
    return listed(counted(count, kind, kind if kind.endswith("s") else "") for kind, count in counts)


def require_within_limits(packs: list[Pack]) -> None:
    if len(packs) > PACKS:
        raise Refusal(f"A campaign can have {PACKS} packs. Remove one with /campaign packs, or merge two files.")
    definitions = sum(len(names) for pack in packs for names in sections(pack).values())
    if definitions > DEFINITIONS or sum(len(json.dumps(p.contents, ensure_ascii=False)) for p in packs) > LENGTH:
        raise Refusal(
            f"A campaign's packs can hold {DEFINITIONS:,} definitions and {LENGTH:,} characters in all. "
            "Remove one with /campaign packs."
        )


def add_pack(table: Table, pack: Pack, *, replacing: int = 0) -> None:
    """Adds a pack. `replacing` is the id of the pack of the same name, if the GM has agreed to lose it."""
    if table.actor.manages_server:
        claim_gm(table)
    table.require_gm("add a pack")
    old = table.first(Pack, name=pack.name)
    if old and old.id != replacing:
        raise Refusal(f"There is already a pack called {old.name}. Send the file again to replace it.")
    if old:
        table.delete(old)
    table.put(pack)
    require_within_limits(table.find(Pack))
    text = f"The pack {pack.name} {'now has' if old else 'adds'} {tally(pack)}."
    if hidden := [n for kind, names in sections(pack).items() for n in names if fold(n) in table.game.built_in[kind]]:
        text += f" It takes the place of the built-in {listed(hidden, most=5)}."
    table.emit(Noted(text=f"{text} Sheets keep what they have already taken." if old else text))


def remove_pack(table: Table, pack_id: int) -> None:
    table.require_gm("remove a pack")
    pack = table.get(Pack, pack_id)
    table.delete(pack)
    table.emit(Noted(text=f"The pack {pack.name} is removed. Sheets keep what they took from it."))

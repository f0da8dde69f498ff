"""Telepathy: private messages, and standing links that outlast line of sight."""

from collections.abc import Sequence

from ....core import limits
from ....core.character import Entry
from ....core.events import EventRef
from ....core.names import clean, fold, listed, lookup, match, near
from ....core.party import acting, named
from ....core.questions import Option, Question, SelectField, TextField
from ....core.refusal import Refusal
from ....core.table import Table
from ...characters.sheet import LINKS, Hero
from ..power import Ability, Power, Use
from .telling import MOST_OPTIONS, announce, as_options, others
from .whispers import Whispered, whisper

TELEPATHY = "Telepathy"
ONE_LINK, MANY_LINKS = 2, 3
_STRANGER = "An NPC"


def _mind(table: Table, use: Use) -> Hero | str:
    """The target's sheet, or the name of one of the GM's people. A slip for a character's name is refused."""
    if not use.target:
        raise Refusal("Name whose mind to reach as the target.")
    target = use.target
    if isinstance(target, str) and not table.first(Hero, name=target):
        if linked := lookup(target, use.hero.links):
            return linked
        if not near(target, (other.name for other in others(table, use.hero))):
            return clean(target)
    found = named(table, Hero, target)
    if found.id == use.hero.id:
        raise Refusal(f"{found.name} already knows their own mind. Name someone else.")
    return found


def _name(mind: Hero | str) -> str:
    return mind if isinstance(mind, str) else mind.name


def _speak(table: Table, telepath: Hero, speaker: Hero | str, hearer: Hero | str, text: str) -> None:
    linked = any(lookup(_name(mind), telepath.links) for mind in (speaker, hearer))
    how = f"{TELEPATHY} ({'linked' if linked else 'in sight'})"
    whisper(table, how, speaker, hearer, clean(text, "message", limits.NOTE))


def _send(table: Table, use: Use) -> None:
    mind = _mind(table, use)
    if not use.choice.strip():
        raise Refusal("Give the message as the choice.")
    _speak(table, use.hero, use.hero, mind, use.choice)


def reply(table: Table, ref: EventRef, text: str) -> None:
    """Answers a telepath's message, as its hearer may. The GM answers for an NPC."""
    heard = table.event(Whispered, ref)
    if heard.character is None:
        table.require_gm("answer for an NPC")
    speaker: Hero | str = acting(table, Hero, heard.character) if heard.character else heard.hearer
    hearer: Hero | str = named(table, Hero, heard.sender) if heard.sender else heard.speaker
    telepaths = [mind for mind in (speaker, hearer) if isinstance(mind, Hero) and mind.level_of(TELEPATHY)]
    if not telepaths or not hearer:
        raise Refusal(f"There is no {TELEPATHY} between those two, so there is no way to reply.")
    _speak(table, telepaths[0], speaker, hearer, text)


def _link(table: Table, use: Use) -> None:
    hero = use.hero
    if use.entry.level < ONE_LINK:
        raise Refusal(f"A standing link takes an upgrade of {TELEPATHY}, which {hero.name} does not have.")
    name = _name(_mind(table, use))
    if lookup(name, hero.links):
        raise Refusal(f"{hero.name} is already linked to {name}.")
    kept = hero.links if use.entry.level >= MANY_LINKS else ()
    table.put(hero.but(links=(*kept, name)))
    dropped = f", letting go of {listed(hero.links)}" if hero.links and not kept else ""
    announce(table, hero, TELEPATHY, f"links minds with {name}{dropped}.")


def _unlink(table: Table, use: Use) -> None:
    hero = use.hero
    if not hero.links:
        raise Refusal(f"{hero.name} has no standing link.")
    if not use.target and len(hero.links) > 1:
        raise Refusal(f"Name the link to end as the target: {listed(hero.links, 'or')}.")
    name = match(str(use.target or hero.links[0]), hero.links, "link")
    table.put(hero.but(links=tuple(link for link in hero.links if link != name)))
    announce(table, hero, TELEPATHY, f"ends the link with {name}.")


def _message(table: Table, hero: Hero, entry: Entry) -> Sequence[Question]:
    company = others(table, hero)
    names = {fold(other.name) for other in company}
    strangers = [Option(link, link, "Linked") for link in hero.links if fold(link) not in names]
    known = [*as_options(company), *strangers][: MOST_OPTIONS - 1]
    return [
        SelectField("target", "To whom?", [*known, Option(_STRANGER, _STRANGER, "The GM reads it for them")]),
        TextField("choice", "Your message", "Only they and the GM can read it", lines=True),
    ]


def _with_whom(table: Table, hero: Hero, entry: Entry) -> Sequence[Question]:
    return [TextField("target", "With whom?", "A character or an NPC, nearby and in sight")]


def _which_link(table: Table, hero: Hero, entry: Entry) -> Sequence[Question]:
    options = [Option(link, link) for link in hero.links]
    return [SelectField("target", "Which link do you end?", options)] if len(options) > 1 else []


def _levelled(table: Table, hero: Hero, entry: Entry, old: int, new: int) -> Hero:
    return hero.but(links=hero.links[: LINKS if new >= MANY_LINKS else int(new == ONE_LINK)])


MINDS = Power(
    TELEPATHY,
    [
        Ability("send", "Send a thought", _send, asks=_message, private=True, reads=("target", "choice")),
        Ability(
            "link",
            "Link minds",
            _link,
            lambda table, hero, entry: entry.level >= ONE_LINK,
            _with_whom,
            reads=("target",),
        ),
        Ability(
            "unlink", "End a link", _unlink, lambda table, hero, entry: bool(hero.links), _which_link, reads=("target",)
        ),
    ],
    status=lambda table, hero, entry: f"linked to {listed(hero.links)}" if hero.links else "",
    levelled=_levelled,
)

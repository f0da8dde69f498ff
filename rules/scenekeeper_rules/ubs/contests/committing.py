"""Blackjack contests. Each side rolls as it commits, and nobody's dice are shown until the last has."""

from typing import Self

from pydantic import Field

from ...core.audience import Actor
from ...core.base_prompt import Choice
from ...core.events import Event, Noted
from ...core.model import FreeText, UserId
from ...core.names import lookup, match
from ...core.party import Who, acting, active, controls, named
from ...core.refusal import OutOfDate, Refusal
from ...core.scene import scene_id_here
from ...core.table import Table
from ..characters.sheet import Sheet
from ..characters.stats import STATS, Stat
from ..orders import ALWAYS_BLOCK, ALWAYS_DODGE, BEST_STAT
from ..rolls.approach import Approach, attempt_of
from ..rolls.attempts import Attempt
from ..rolls.checks import RollDue
from ..rolls.prices import bill_for
from .blackjack import MAX_SIDES, Contest, Side
from .rivals import Opponents, Rival, best_stat, is_open_to_all, rivals_of
from .showdown import call_off, show

MAX_OPEN = 50
_LOOK_BACK = 20


class Committed(Event):
    """A side's pick, which only the user who made it sees. Not even they see its dice yet."""

    TAG = "ubs.contest.committed"

    name: FreeText
    # None for an NPC who had nothing to pick.
    picker: UserId | None = None
    attempt: Attempt | None = None

    def logged_for(self, viewer: Actor) -> Self:
        """As the log shows it. A GM reads no more than anyone else, since a GM plays the NPCs' sides."""
        return self.redacted(viewer)

    def redacted(self, viewer: Actor) -> Self:
        return self.but(dice=(), attempt=self.attempt if viewer.user == self.picker else None)

    def shares(self) -> dict[int, list[tuple[int, int]]]:
        """No dice, since they count once they are shown."""
        return {}

    def tell(self) -> str:
        if self.attempt is None:
            return f"{self.name} has rolled, unseen."
        reasons = self.attempt.reasons()
        return f"{self.name} commits: {self.attempt.working()}" + (f", {reasons}." if reasons else ".")


class ContestWaits(Event):
    """A contest was opened or joined, and still waits for someone."""

    TAG = "ubs.contest.waits"

    contest: int
    title: FreeText
    # Whoever has just joined it, or nothing when it has just been opened.
    joiner: FreeText = ""
    # True if it waits for all comers.
    to_all: bool = False
    volley: int = Field(0, exclude_if=lambda volley: not volley)

    def tell(self) -> str:
        return f"{self.joiner} is ready." if self.joiner else f"{self.title}."


class PickDue(RollDue):
    """Asks a challenged character which stat they roll."""

    TAG = "ubs.contest.pick"

    # True if the contest could go on without them.
    crowded: bool = False
    volley: int = Field(0, exclude_if=lambda volley: not volley)

    def resolve(self, table: Table, choice: str) -> None:
        # The pick is private, so the closed question must not say it.
        table.put(self.answered())
        join(table, self.parent or 0, self.character, Approach(choice))


def versus(table: Table, who: Who, approach: Approach, opponents: Opponents, *, attack: bool | None = None) -> None:
    sheet = acting(table, Sheet, who).standing()
    rivals, to_all = rivals_of(table, sheet, opponents), is_open_to_all(table, opponents)
    waits = to_all or any(rival.attempt is None for rival in rivals)
    if waits:
        table.require_room(Contest, MAX_OPEN, "open contests; a GM can call some off with /ubs cancel")
    position = len(table.events)
    sides = [_commit(table, sheet, approach, in_private=waits)]
    sides += [_enter(table, rival, in_private=waits) for rival in rivals]
    contest = table.put(Contest(channel=table.channel, sides=tuple(sides), attack=attack, to_all=to_all))
    if not waits:
        show(table, contest)
        return
    _wait(
        table,
        contest,
        position,
        ContestWaits(character=sheet.id, contest=contest.id, title=contest.title, to_all=to_all),
    )
    for rival in rivals:
        if rival.sheet and rival.attempt is None:
            _ask_pick(table, contest, rival.sheet)


def attack_in_volley(table: Table, npc: Sheet, stat: Stat, target: Sheet) -> None:
    """Opens one of this action's attacks. The NPC's stat is no secret, and only its die is."""
    table.require_room(Contest, MAX_OPEN, "open contests; a GM can call some off with /ubs cancel")
    position, attempt = len(table.events), attempt_of(table, npc, Approach(stat), contest=True)
    sides = _enter(table, Rival(npc.name, npc, attempt), in_private=True), Side(name=target.name, character=target.id)
    contest = table.put(Contest(channel=table.channel, sides=sides, attack=True, volley=table.campaign.action))
    waits = ContestWaits(character=npc.id, contest=contest.id, title=contest.title, volley=contest.volley)
    _wait(table, contest, position, waits)
    _ask_pick(table, contest, target)


def answered_together(table: Table, contest: Contest, sheet: Sheet) -> list[Contest]:
    """The contests that one pick answers: this one or, in a volley, every attack of it that waits on the character."""
    if not contest.volley:
        return [contest]
    if contest.sides[-1].character != sheet.id:
        raise Refusal(f"{contest.title}, and nobody else can join that. {sheet.name} can start a contest of their own.")
    waiting = (each for each in table.find(Contest, channel=contest.channel) if not each.revealed)
    return [each for each in waiting if each.volley == contest.volley and each.sides[-1].character == sheet.id]


def waiting_here(table: Table) -> list[Contest]:
    return [contest for contest in table.find(Contest, channel=table.channel) if not contest.revealed]


def waiting_contest(table: Table, contest_id: int, who: Who = None) -> Contest:
    """The contest that a control names, or else the oldest here that awaits the character, or the newest."""
    if not contest_id:
        if not (contests := waiting_here(table)):
            raise Refusal("No contest is waiting here. Start one with /ubs versus.")
        sheet = named(table, Sheet, who) if who else active(table, Sheet)
        return next((c for c in contests if sheet and (side := c.side_of(sheet.id)) and not side.ready), contests[-1])
    contest = table.maybe(Contest, contest_id)
    if contest is None or not contest.open or contest.revealed:
        raise OutOfDate("That contest is over: it was decided, cancelled or undone.")
    return contest


def joiner(table: Table, contest: Contest, who: Who) -> Sheet:
    """Who joins: whom the user names, a side of theirs that is awaited (for a GM, an NPC first), or their own."""
    theirs = [table.get(Sheet, side.character) for side in awaited(table, contest)]
    theirs = sorted((s for s in theirs if controls(table, s)), key=lambda s: s.owner not in (None, table.actor.user))
    return acting(table, Sheet, who or next((sheet.id for sheet in theirs), None))


def join(table: Table, contest_id: int, who: Who, approach: Approach) -> None:
    """Commits a side that was challenged, or adds one that was not."""
    contest = waiting_contest(table, contest_id, who)
    with table.at(contest.channel):
        sheet = joiner(table, contest, who).standing()
        # The blows fall together, so a wound from one does not hinder the roll against the next.
        for each in answered_together(table, contest, sheet):
            _join(table, each, sheet, approach)


def _join(table: Table, contest: Contest, sheet: Sheet, approach: Approach) -> None:
    place, position = contest.side_of(sheet.id), len(table.events)
    if place and place.ready:
        raise Refusal(f"{sheet.name} has already committed. The dice are shown once everyone has.")
    if not place and len(contest.sides) >= MAX_SIDES:
        raise Refusal(f"A contest holds {MAX_SIDES} sides, and this one is full.")
    others = [side for side in awaited(table, contest) if side is not place]
    waits = contest.to_all or bool(others)
    side = _commit(table, sheet, approach, in_private=waits)
    sides = [side if other is place else other for other in contest.sides] + ([] if place else [side])
    contest = table.put(contest.but(sides=tuple(sides)))
    for prompt in table.find(PickDue, parent=contest.id):
        if prompt.character == sheet.id:
            # The choice is left out, because the pick is private.
            table.put(prompt.answered())
    if not waits:
        show(table, contest)
        return
    _wait(
        table,
        contest,
        position,
        ContestWaits(character=sheet.id, contest=contest.id, title=contest.title, joiner=sheet.name),
    )


def _wait(table: Table, contest: Contest, position: int, waits: ContestWaits) -> None:
    """Tells the table that the contest waits, and notes on it the action's events from `position` on."""
    table.emit(waits.but(scene=scene_id_here(table)))
    table.put(contest.but(told=(*contest.told, *(event.ref for event in table.events[position:]))))


def awaited(table: Table, contest: Contest) -> list[Side]:
    """The sides that have yet to commit. Nobody waits for a character who has since left or gone out."""
    sheets = ((side, table.maybe(Sheet, side.character)) for side in contest.sides if not side.ready)
    return [side for side, sheet in sheets if sheet and sheet.open and not sheet.out]


def reveal(table: Table, contest_id: int) -> None:
    """Decides a contest among those who have committed. Only a GM can leave out someone who was challenged."""
    contest = waiting_contest(table, contest_id)
    challenger, missing = table.get(Sheet, contest.sides[0].character), awaited(table, contest)
    if missing or not controls(table, challenger):
        table.require_gm("reveal the dice before everyone has committed" if missing else "reveal another's challenge")
    if sum(side.ready for side in contest.sides) < 2:
        raise Refusal(f"Only {challenger.name} has committed. Wait for another side, or a GM can cancel it.")
    table.revealing = True
    with table.at(contest.channel):
        for side in missing:
            tell_left_out(table, side)
        show(table, contest)


def tell_left_out(table: Table, side: Side) -> None:
    text = f"{side.name} is left out of the contest."
    table.emit(Noted(character=side.character, scene=scene_id_here(table), text=text))


def waiting_anywhere(table: Table) -> list[Contest]:
    return [contest for contest in table.find(Contest) if not contest.revealed]


def rename_in_contests(table: Table, sheet: Sheet) -> None:
    for contest in table.find(Contest):
        if own := contest.side_of(sheet.id):
            table.put(contest.but(sides=tuple(s.but(name=sheet.name) if s is own else s for s in contest.sides)))


def cancel_named(table: Table, typed: str) -> None:
    """Calls off a waiting contest in any channel, by its title or its #id."""
    table.require_gm("cancel a contest")
    contests = waiting_anywhere(table)
    by_id = lookup(typed, contests, lambda contest: f"#{contest.id}")
    call_off(table, by_id or match(typed, contests, "waiting contest", lambda contest: contest.title))


def cancel(table: Table, contest_id: int) -> None:
    table.require_gm("cancel a contest")
    if not contest_id and not waiting_here(table) and waiting_anywhere(table):
        raise Refusal("No contest is waiting here. For one in another channel, give the contest option.")
    call_off(table, waiting_contest(table, contest_id))


def _commit(table: Table, sheet: Sheet, approach: Approach, *, in_private: bool) -> Side:
    attempt, bill = attempt_of(table, sheet, approach, contest=True), bill_for(table, sheet, approach)
    throw = attempt.roll(table.dice, "your side")
    if in_private:
        table.emit(
            Committed(
                character=sheet.id,
                scene=scene_id_here(table),
                name=sheet.name,
                picker=table.actor.user,
                attempt=attempt,
            )
        )
    return Side(name=sheet.name, character=sheet.id, ready=True, throw=throw, bill=bill)


def _enter(table: Table, rival: Rival, *, in_private: bool) -> Side:
    side = Side(name=rival.name, character=rival.sheet.id if rival.sheet else None)
    if rival.attempt is None:
        return side
    throw = rival.attempt.roll(table.dice, "the NPC")
    if in_private:
        table.emit(Committed(character=side.character, scene=scene_id_here(table), name=side.name))
    return side.but(ready=True, announced=rival.attempt, throw=throw)


def _ask_pick(table: Table, contest: Contest, sheet: Sheet) -> None:
    best = best_stat(sheet)
    orders = {"swift": (ALWAYS_DODGE,), "brute": (ALWAYS_BLOCK,)} if contest.attack else {}
    orders_for = {stat: (*orders.get(stat, ()), *([BEST_STAT] if stat == best else [])) for stat in STATS}
    choices = tuple(Choice(key=stat, label=stat.title(), orders=orders_for[stat]) for stat in STATS)
    question = f"Which stat does {sheet.name} roll against {contest.sides[0].name}?"
    question = f"{contest.title}." if contest.volley else question
    due = PickDue(parent=contest.id, character=sheet.id, question=question, choices=choices, default=best)
    table.ask(due.but(crowded=len(contest.sides) > 2, volley=contest.volley))


def last_attack(table: Table, sheet: Sheet) -> Contest | None:
    """The character's latest attack, if it is among the last few contests decided here."""
    decided = table.find(Contest, channel=table.channel, open=False, last=_LOOK_BACK)
    return next((c for c in reversed(decided) if c.revealed and c.attack and c.sides[0].character == sheet.id), None)

"""What this process has read of the campaigns in play, so that their next action need not read it again.

It is kept under the random mark that each action leaves in its campaign's row, and is used only by whoever has just
read that mark. So what was rolled back, or has been overtaken by another process, is never asked for.
"""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache

from scenekeeper_rules.core.entity import Entity
from scenekeeper_rules.core.source import Query

from .images import Image

# In characters of stored bodies: of all campaigns, and of one.
_MOST, _MOST_OF_ONE = 4_000_000, 400_000
# What an answer weighs beside its bodies.
_OVERHEAD = 300
# An answer is dropped once so many actions have done without it.
_IDLE_ACTIONS = 30
# Where only the newest rows are asked for, so many more are kept, since a move asks for one more with each change.
_SPARE_ROWS = 10

Row = tuple[int, Image]


class Change(NamedTuple):
    """One entity, as an action found it and as it left it."""

    id: int
    before: Image | None
    after: Image | None
    entity: Entity | None

    @property
    def subjects(self) -> set[int | str]:
        """The id and the kinds whose questions it may bear on."""
        return {self.id, *(Entity.tagged(*image[:2]).KIND for image in (self.before, self.after) if image)}


class ById(NamedTuple):
    """The question of one entity."""

    id: int

    @property
    def subject(self) -> int:
        return self.id

    def wants(self, entity: Entity) -> bool:
        return entity.id == self.id


class Matching(NamedTuple):
    """The question of the entities that match a query or, if `counted`, of how many they are."""

    query: Query
    counted: bool = False

    @property
    def subject(self) -> str:
        return self.query.kind

    def wants(self, entity: Entity) -> bool:
        # What has no name is stored with no key, and not with an empty one.
        return self.query.key != "" and self.query.matches(entity)


Question = ById | Matching


@dataclass(slots=True)
class Answer:
    """The rows that a question found, oldest first, or only their number."""

    rows: Sequence[Row] = ()
    count: int | None = None
    # Where only the newest were read, the id from which none is missing.
    whole_from: int = 0
    # The most rows that have been taken from it.
    needed: int = 1
    # The last action at which it was used.
    used: int = 0
    weight: int = field(init=False)

    def __post_init__(self) -> None:
        self.weight = _OVERHEAD + sum(len(image[2]) for _, image in self.rows)

    def holds(self, last: int | None) -> bool:
        """Whether it has all the rows or, given `last`, that many of the newest."""
        return not self.whole_from or (last is not None and last <= len(self.rows))

    def newest(self, last: int | None) -> Sequence[Row]:
        """That many of its rows, or all of them."""
        wanted = last or sys.maxsize
        self.needed = max(self.needed, wanted)
        return self.rows[-wanted:]

    def after(self, question: Question, changes: Sequence[Change]) -> "Answer":
        """The answer once these changes are made."""
        found = [(c.id, c.after) for c in changes if c.entity and c.after and question.wants(c.entity)]
        if self.count is not None:
            were = sum(question.wants(Entity.decode(*change.before)) for change in changes if change.before)
            return Answer(count=self.count + len(found) - were, used=self.used)
        changed = {change.id for change in changes}
        kept = [row for row in self.rows if row[0] not in changed]
        if not found and len(kept) == len(self.rows):
            return self
        rows = sorted(row for row in (*kept, *found) if row[0] >= self.whole_from)
        newest = rows[-self.needed - _SPARE_ROWS :]
        whole_from = newest[0][0] if len(newest) < len(rows) else self.whole_from
        return Answer(newest, whole_from=whole_from, needed=self.needed, used=self.used)


class Mark(NamedTuple):
    """One state of one campaign's entities. The action is there for a process too old to leave a mark."""

    campaign: int
    action: int
    mark: int


@dataclass(slots=True)
class KnownState:
    """What is known of one state of a campaign. It is only ever added to, since several may be reading it."""

    # None where the state has no mark, and so is known to one reader alone.
    mark: Mark | None
    # The action since which this process has seen every change.
    since: int
    answers: dict[Question, Answer] = field(default_factory=dict)
    weight: int = _OVERHEAD

    def learn(self, question: Question, answer: Answer) -> None:
        if self.weight + answer.weight <= _MOST_OF_ONE:
            self.answers[question] = answer
            self.weight += answer.weight
            _keep(self)

    def move_on(self, mark: Mark, changes: Sequence[Change]) -> None:
        """Puts the state that these changes lead to in its place."""
        by_subject: dict[int | str, list[Change]] = {}
        for change in changes:
            for subject in change.subjects:
                by_subject.setdefault(subject, []).append(change)
        idle = mark.action - _IDLE_ACTIONS
        answers = {
            question: answer.after(question, bearing) if (bearing := by_subject.get(question.subject)) else answer
            for question, answer in self.answers.copy().items()
            if answer.used > idle
        }
        weight = _OVERHEAD + sum(answer.weight for answer in answers.values())
        with _lock:
            _states.pop(self.mark, None)
        fits = weight <= _MOST_OF_ONE
        _keep(KnownState(mark, self.since, answers, weight) if fits else KnownState(mark, self.since))


_states: LRUCache[Mark | None, KnownState] = LRUCache(_MOST, getsizeof=lambda state: state.weight)
# SQLite's writer has a thread of its own.
_lock = Lock()


def known_state(campaign: int, action: int, mark: int | None) -> KnownState:
    """What is known of a campaign as this action left it."""
    key = Mark(campaign, action, mark) if mark else None
    with _lock:
        return _states.get(key) or KnownState(key, action)


def _keep(state: KnownState) -> None:
    if state.mark:
        with _lock:
            _states[state.mark] = state

"""One playing of a prepared scene: its clues, and the sequel that follows its end."""

from typing import Literal

from pydantic import Field

from ..core.aftermath import Aftermath
from ..core.audience import GMS_ONLY, Audience
from ..core.character import Character
from ..core.digests import digest
from ..core.model import FreeText
from ..core.names import counted, lookup
from ..core.party import named_elsewhere
from ..core.refusal import OutOfDate
from ..core.scene import ReadAloud, Scene, open_scenes
from ..core.table import Table
from ..enemies.moves import wound
from ..enemies.rules import enemy_rules
from ..journal.revealing import write_clue
from .clock import Clock, advance
from .events import ClueGiven, Unprepared
from .prepared_scene import MOST_OF_EACH, PreparedScene
from .steps import or_left_out, reveal_named

Verdict = Literal["success", "failure"]


class PlayedScene(Aftermath):
    """A prepared scene in play, as the child of its scene. The page is never changed, so it can be played afresh."""

    TAG = "scene.played"

    audience: Audience | None = GMS_ONLY
    prepared: int
    # True if the rules hand out its clues, so that the GM does not.
    clues_earned: bool = False
    clues_given: tuple[FreeText, ...] = Field((), max_length=MOST_OF_EACH)
    # Those who were in it, if not the whole party.
    characters: tuple[int, ...] = ()
    ended: bool = False
    # Which sequel has been played.
    followed: Verdict | None = None

    def clues_left(self, prepared: PreparedScene) -> list[str]:
        """The clues that the GM has yet to give."""
        return [] if self.clues_earned else [clue for clue in prepared.clues if not lookup(clue, self.clues_given)]

    def follow(self, table: Table, scene: Scene) -> None:
        played = table.put(self.but(ended=True, characters=scene.characters))
        ending = scene.ending or table.game.staging.implied_ending(scene)
        if ending and ending != "abandon":
            play_sequel(table, played, ending)


def in_play(table: Table) -> tuple[PlayedScene, PreparedScene] | None:
    """What is being played in this channel, if its scene was prepared and the user is a GM."""
    scenes = open_scenes(table, Scene)
    played = table.first(PlayedScene, parent=scenes[0].id) if scenes else None
    prepared = table.maybe(PreparedScene, played.prepared) if played else None
    return (played, prepared) if played and prepared else None


def give_clue(table: Table, played_id: int, seen: str) -> None:
    """Tells the table the clue with this digest, if it is left to give, and writes it in the journal."""
    table.require_gm("give a clue")
    played = table.get(PlayedScene, played_id)
    left = played.clues_left(table.get(PreparedScene, played.prepared))
    clue = next((clue for clue in left if digest(clue) == seen), None)
    if played.ended or clue is None:
        raise OutOfDate
    table.put(played.but(clues_given=(*played.clues_given, clue)))
    with table.at(played.channel):
        table.emit(ClueGiven(scene=played.parent, text=clue))
        write_clue(table, clue)


def choose_sequel(table: Table, played_id: int, verdict: Verdict) -> None:
    """Plays a sequel of a scene that ended with no verdict."""
    table.require_gm("say what follows a scene")
    played = table.get(PlayedScene, played_id)
    if not played.ended or played.followed:
        raise OutOfDate
    with table.at(played.channel):
        play_sequel(table, played, verdict)


def play_sequel(table: Table, played: PlayedScene, verdict: Verdict) -> None:
    """Plays a sequel as its page now has it. Whoever calls checks the user."""
    prepared = table.maybe(PreparedScene, table.put(played.but(followed=verdict)).prepared)
    if prepared is None:
        return
    sequel = prepared.sequel(verdict)
    with table.acting_as_gm():
        if sequel.text:
            table.emit(ReadAloud(scene=played.parent, text=sequel.text, is_sequel=True))
        reveal_named(table, sequel.reveals)
        for character in _who_was_in(table, played) if sequel.wounds else ():
            with or_left_out(table, f"{character.name}: {counted(sequel.wounds, 'wound')}"):
                wound(table, [character.id], sequel.wounds)
        for tick in sequel.ticks:
            if clock := table.first(Clock, name=tick.clock):
                advance(table, clock, tick.by)
            else:
                table.emit(Unprepared(what="clock", name=tick.clock))


def _who_was_in(table: Table, played: PlayedScene) -> list[Character]:
    """Those of an ended scene who can still be wounded."""
    standing, elsewhere = enemy_rules(table).targets(table), named_elsewhere(table)
    if played.characters:
        return [character for character in standing if character.id in played.characters]
    return [character for character in standing if character.id not in elsewhere]

"""The guide of one scene, and how it hands on to the next."""

from typing import Literal

from pydantic import Field

from ...core.aftermath import Aftermath
from ...core.refusal import Refusal
from ...core.scene import Scene, open_scenes
from ...core.table import Table
from ...prep.adventure_pages import MOST_HEROES
from ...prep.played_scene import PlayedScene
from ...prep.playing import heads, request_for, set_scene
from ...prep.prepared_scene import MOST_NEXT, PreparedScene
from ..scenes.places import participant_of
from ..scenes.state import UuneScene
from .events import AdventureOver, ChoiceOffered, Offer, SceneGuided, Way


class Guide(Aftermath):
    """What runs one scene of an adventure in a GM's place. It is that scene's child, and holds nothing secret.

    Its name is the adventure's title. It stays open after its scene only while the players choose the next.
    """

    TAG = "uune.guide"

    title_page: int
    offers: tuple[Offer, ...] = Field((), max_length=MOST_HEROES)
    # Its scene's place in this playing, from 1.
    number: int = 0
    # How many characters the difficulty is for.
    heads: int = Field(1, ge=1)
    # Those who sat out a lost scene. They are not counted until they roll again.
    idle: tuple[int, ...] = ()
    # Each ability that has had its moment, as its page's id and its place there.
    used: tuple[tuple[int, int], ...] = ()
    # The places in the scene's stock whose lines have been told.
    told: tuple[int, ...] = ()
    # What the table was last told of the scene: that it is won, or that nothing is left to roll.
    settled: Literal["won", "spent"] | None = None
    # True once a player has asked to go on. A scene that ends otherwise was ended by a GM.
    continuing: bool = False
    ways: tuple[Way, ...] = Field((), max_length=MOST_NEXT)

    def follow(self, table: Table, scene: Scene) -> None:
        if not self.continuing:
            self.close(table, "taken over")
            return
        prepared = prepared_behind(table, scene)
        names = prepared.sequel(scene.ending).next if prepared else ()
        ahead = list(filter(None, (table.first(PreparedScene, name=name) for name in dict.fromkeys(names))))
        guide = self.but(idle=_sat_out(table, self, table.get(UuneScene, scene.id)))
        if len(ahead) > 1:
            ways = tuple(Way(prepared=each.id, name=each.name) for each in ahead)
            table.emit(ChoiceOffered(scene=scene.id, guide=table.put(guide.but(ways=ways)).id, ways=ways))
        elif ahead:
            guide.lead_to(table, ahead[0])
        else:
            self.close(table, "finished")

    def lead_to(self, table: Table, prepared: PreparedScene) -> None:
        """Starts a prepared scene here, under a guide of its own that takes this one's place."""
        if self.id:
            table.put(self.but(open=False))
        with table.acting_as_gm():
            try:
                scene = table.game.start_scene(table, request_for(table, prepared))
            except Refusal as refusal:
                raise Refusal(f"The adventure's next scene cannot start. {refusal}") from refusal
        table.put(table.get(UuneScene, scene.id).but(guided=True))
        guide = Guide(
            name=self.name, title_page=self.title_page, offers=self.offers, number=self.number + 1, idle=self.idle
        )
        table.emit(SceneGuided(scene=scene.id, number=guide.number, goal=scene.goal, prepared=prepared.id))
        set_scene(table, scene, prepared)
        table.put(guide.but(parent=scene.id, channel=scene.channel, heads=max(1, len(heads(table)))))

    def close(self, table: Table, how: Literal["finished", "stopped", "taken over"]) -> None:
        table.put(self.but(open=False))
        table.emit(AdventureOver(title=self.name, how=how, by=table.actor.name))


def guide_here(table: Table) -> Guide | None:
    """The guide of this channel's open scene, or of the choice that waits here."""
    guide = next(reversed(table.find(Guide, channel=table.channel)), None)
    if guide is None or not guide.ways:
        return guide
    # A GM who has started a scene of their own has made the choice.
    latest = table.first(UuneScene, channel=table.channel, open=None, last=1)
    return guide if latest and latest.guided and not open_scenes(table, Scene) else None


def prepared_behind(table: Table, scene: Scene) -> PreparedScene | None:
    """The page that a scene is played from, unless that has been deleted. A player's view has none."""
    played = table.first(PlayedScene, parent=scene.id)
    return table.maybe(PreparedScene, played.prepared) if played else None


def _sat_out(table: Table, guide: Guide, scene: UuneScene) -> tuple[int, ...]:
    """Who is idle after this scene. One that was won without them, or that nobody rolled in, says nothing new."""
    silent = tuple(hero.id for hero in heads(table) if not participant_of(table, scene, hero.id).rolls)
    return silent if scene.ending == "failure" and scene.rolls else tuple(each for each in guide.idle if each in silent)

"""Who is in which scene, and what holds for them there."""

from collections.abc import Iterable

from ...core.events import Event
from ...core.names import lookup, match, split
from ...core.party import named, named_elsewhere, party
from ...core.refusal import Refusal
from ...core.scene import current_scene, open_scenes
from ...core.table import Table
from ..characters.sheet import Hero, type_key
from ..features.definitions import Moment
from .state import Participant, UuneScene


def scene_around(table: Table, hero: Hero) -> UuneScene | None:
    """The innermost scene in this channel that includes the character."""
    return next((scene for scene in reversed(open_scenes(table, UuneScene)) if scene.includes(hero.id)), None)


def scene_of(table: Table, hero: Hero) -> UuneScene:
    if scene := scene_around(table, hero):
        return scene
    scene = current_scene(table, UuneScene)
    raise Refusal(f"{hero.name} is not in “{scene.goal}”. A GM can bring them in with /scene set characters.")


def participant_of(table: Table, scene: UuneScene, character: int) -> Participant:
    name = str(character)
    return table.first(Participant, parent=scene.id, name=name) or Participant(
        name=name, parent=scene.id, character=character
    )


def taken_to_be_in(table: Table, scene: UuneScene, heroes: Iterable[Hero]) -> list[Hero]:
    """Those of these characters whom the scene names or, if it names nobody, whom no other channel's scene does."""
    if scene.characters:
        return [hero for hero in heroes if scene.includes(hero.id)]
    with table.at(scene.channel):
        elsewhere = named_elsewhere(table)
    return [hero for hero in heroes if hero.id not in elsewhere]


def present(table: Table, scene: UuneScene) -> list[Hero]:
    """Those whom the scene names, or else the party that is not elsewhere, and anyone else who has taken part."""
    if scene.characters:
        ids = list(scene.characters)
    else:
        ids = [hero.id for hero in taken_to_be_in(table, scene, party(table, Hero))]
        ids += [part.character for part in table.find(Participant, parent=scene.id)]
    heroes = (table.maybe(Hero, character) for character in dict.fromkeys(ids))
    return [hero for hero in heroes if hero and hero.open]


def yet_to_roll(table: Table) -> list[Hero]:
    """Those in this channel's innermost scene who have no roll in it, while a roll could still count."""
    scene = next(reversed(open_scenes(table, UuneScene)), None)
    if scene is None or scene.last_stand:
        return []
    heroes = (hero for hero in present(table, scene) if not hero.away and not hero.is_companion)
    wanted = (hero for hero in heroes if not scene.met(scene.goals[scene.goal_of(hero.id)]))
    return [hero for hero in wanted if not participant_of(table, scene, hero.id).rolls]


def moment_in(scene: UuneScene, part: Participant) -> Moment:
    tags = frozenset(map(type_key, (*scene.tags, *(enemy.name for enemy in scene.enemies))))
    return Moment(scene=scene.kind, tags=tags, casting=part.casting, used=frozenset(part.features_used))


def moment_of(table: Table, hero: Hero) -> Moment:
    scene = scene_around(table, hero)
    return moment_in(scene, participant_of(table, scene, hero.id)) if scene else Moment()


def goal_named(scene: UuneScene, typed: str) -> int:
    """A goal's place in the scene, from its text or its number."""
    numbered = list(enumerate(scene.goals))
    by_text = lookup(typed, numbered, lambda pair: pair[1].text)
    by_number = lookup(typed.lstrip("# "), numbered, lambda pair: str(pair[0] + 1))
    return (by_text or by_number or match(typed, numbered, "goal", lambda pair: pair[1].text))[0]


def characters_named(table: Table, typed: str | tuple[int, ...] | None) -> tuple[int, ...]:
    """The ids of the characters in a typed list, or in a list of ids. Empty is everyone."""
    if isinstance(typed, str):
        if whole_name := table.first(Hero, name=typed):
            return (whole_name.id,)
        if lookup(typed, ("everyone", "all")):
            return ()
    names = split(typed) if isinstance(typed, str) else typed or ()
    return tuple(dict.fromkeys(named(table, Hero, name).id for name in names))


def tell_of(table: Table, hero: Hero, event: Event) -> None:
    """Emits an event as this character's, under the scene that they are in here."""
    scene = scene_around(table, hero)
    table.emit(event.but(character=hero.id, scene=scene.id if scene else None))

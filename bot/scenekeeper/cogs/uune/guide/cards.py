"""What the guide adds to Uune's cards, and its controls."""

from scenekeeper_rules.core.names import counted, listed
from scenekeeper_rules.core.party import active, playable
from scenekeeper_rules.core.questions import Option, SelectField, TextField
from scenekeeper_rules.core.refusal import OutOfDate
from scenekeeper_rules.core.scene import open_scenes
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.prep.playing import heads
from scenekeeper_rules.uune.characters.sheet import BASE_FACULTIES, Hero
from scenekeeper_rules.uune.guide.events import Offer, Way
from scenekeeper_rules.uune.guide.guide import Guide, guide_here
from scenekeeper_rules.uune.guide.joining import free_offers
from scenekeeper_rules.uune.guide.moves import may_start
from scenekeeper_rules.uune.guide.progress import hands_in, progress
from scenekeeper_rules.uune.resources.hand import Hand, Resource
from scenekeeper_rules.uune.resources.recipes import set_up
from scenekeeper_rules.uune.scenes.state import UuneScene

from ....ui.blocks import Blocks, Button, Card, Colour, Form, Row, Section, Select
from ....ui.control import Control
from ....ui.markdown import Md, bold, dotted, heading, join, md, shorten, small
from ...characters.cards.sheet import NewCharacter

# A longer list of heroes than one row of buttons is a select.
_HERO_BUTTONS = 5
_LIKELIHOODS = (
    Option("likely", "Likely", "Yes, three times in four"),
    Option("even", "Even", "Yes, one time in two", chosen=True),
    Option("unlikely", "Unlikely", "Yes, one time in four"),
)


class StartAdventure(Control):
    """Starts an adventure, by default the starter, or brings back the one that is being played."""

    CODE = "uune.guide.start"

    name: str = ""


class Join(Control):
    """Takes a ready-made character. On a select, the chosen value is their name."""

    CODE = "uune.guide.join"

    name: str = ""


class Continue(Control):
    """Ends a guided scene. While it can still be won, that takes `give_up`."""

    CODE = "uune.guide.continue"

    scene: int
    give_up: bool = False


class Choose(Control):
    CODE = "uune.guide.choose"

    guide: int
    prepared: int


class AskLuck(Control):
    CODE = "uune.guide.ask"


class StopAdventure(Control):
    """Stops the adventure that is being played here, after asking. A `guide` is the one that it asked about."""

    CODE = "uune.guide.stop"

    guide: int = 0


class TakeOver(Control):
    CODE = "uune.guide.take-over"

    guide: int


def start_button(table: Table | None = None) -> Button | None:
    """The way into an adventure, for a user who has one. Without a table, it is for anyone."""
    if table and guide_here(table):
        return Button("Back to the adventure", StartAdventure(), "good")
    if table and (not may_start(table) or open_scenes(table, UuneScene)):
        return None
    return Button("Play an adventure", StartAdventure(), "good")


def continue_button(scene: int, *, won: bool = True) -> Button:
    return Button("Continue", Continue(scene=scene), "good" if won else "plain")


def onward(table: Table, scene: UuneScene) -> Button | None:
    """Continue, or Give up while the goal can still be met."""
    guide = guide_here(table) if scene.guided and scene.open else None
    if guide is None:
        return None
    state = progress(table, guide, scene)
    if state == "under way":
        return Button("Give up", Continue(scene=scene.id))
    return continue_button(scene.id, won=state == "won")


def card_controls(table: Table, scene: UuneScene, roll: Button) -> Blocks:
    """The guide's part of the scene card: the house rules, who has yet to roll, who can be played and the way on."""
    guide = guide_here(table)
    offers = free_offers(table, guide) if guide else []
    if offers and not heads(table):
        return [bold("Who are you?"), _heroes(offers)]
    is_gathering = guide and guide.number == 1 and not scene.rolls
    return [
        small(_house_rules(scene)),
        _yet_to_roll(table, guide, scene) if guide else None,
        [bold("Who else is coming?"), _heroes(offers)]
        if offers and is_gathering
        else _hero_select("Join in: pick a character", offers),
        Row(roll, onward(table, scene), Button("Ask", AskLuck())),
    ]


def best_first(hand: Hand) -> list[Resource]:
    """What can be rolled, for a phone that shows three: karma, the best dice, the scene's own, and the rest.

    Lies come after as many others as the scene allows, so that picking from the top never takes two.
    """
    seats = [character.id for character in heads(hand.table)] or [hand.hero.id]

    def rank(resource: Resource) -> tuple[bool, ...]:
        is_common = resource.source == "faculty" and resource.name in BASE_FACULTIES
        # What is shared is dealt round, so that friends who pick at once seldom reach for the same thing.
        is_dealt = resource.shared is not None and seats[resource.shared.id % len(seats)] == hand.hero.id
        mode = set_up(hand, resource).recipe.mode
        return mode != "advantage", not is_dealt, is_common

    ranked, allowed = sorted(hand.unused(), key=rank), hand.allowance or 0
    others = [each for each in ranked if not hand.is_extra(each)]
    karma = [each for each in ranked if hand.is_extra(each) and each.source == "karma"]
    lies = [each for each in ranked if hand.is_extra(each) and each.source != "karma"]
    return [*karma, *others[:allowed], *lies, *others[allowed:]]


def joining_card(table: Table) -> Card | None:
    """What Roll gives a user who has nobody to roll for, while an adventure runs here."""
    guide = None if active(table, Hero) else guide_here(table)
    if guide is None or (playable(table, Hero) and not free_offers(table, guide)):
        return None
    offers = free_offers(table, guide)
    return Card(
        Colour.SCENE,
        heading("Who are you?"),
        _heroes(offers) if offers else "Every ready-made character is taken. A new one needs only a name.",
        Row(Button("New character", NewCharacter())),
    )


def ways_on(guide: int, ways: tuple[Way, ...]) -> Blocks:
    return [
        heading("What do you do?"),
        [
            Section(
                bold(shorten(way.name, 150)), Button("Choose", Choose(guide=guide, prepared=way.prepared), "primary")
            )
            for way in ways
        ],
        small("Talk it over: the first press chooses for everyone."),
    ]


def choice_card(guide: Guide) -> Card:
    return Card(Colour.WAITING, ways_on(guide.id, guide.ways), Row(Button("Stop the adventure", StopAdventure())))


def stopping_card(table: Table) -> Card:
    guide = guide_here(table)
    if guide is None:
        raise OutOfDate("No adventure is running here any more.")
    return Card(
        Colour.WAITING,
        bold(f"Stop “{guide.name}” for everyone?"),
        small("Characters and the journal are kept. Starting it again begins at its first scene."),
        Row(Button("Stop it", StopAdventure(guide=guide.id), "danger")),
    )


def for_the_gm(table: Table) -> Blocks:
    """The offer to take over, for the GM's panel."""
    guide = guide_here(table)
    if guide is None:
        return None
    running = small(f"“{guide.name}” is running itself. Ending its scene by hand also takes it over.")
    return Section(running, Button("Take over", TakeOver(guide=guide.id), "primary"))


def luck_form(_: Table) -> Form:
    question = TextField("question", "A yes-or-no question", "Luck answers it", example="Is anyone watching?")
    return Form("Ask", AskLuck(), [question, SelectField("likelihood", "How likely is a yes?", _LIKELIHOODS)])


def _house_rules(scene: UuneScene) -> str:
    limit = (
        f"{counted(scene.most_resources, 'roll')} each, from your list"
        if scene.most_resources
        else "roll from your list"
    )
    return f"No-GM house rules: {limit}."


def _yet_to_roll(table: Table, guide: Guide, scene: UuneScene) -> Md | None:
    """Whom a party is waiting for, in a scene that limits their rolls."""
    hands = list(hands_in(table, guide, scene))
    left = [f"{shorten(hand.hero.name, 30)} {hand.allowance}" for hand in hands if hand.allowance]
    is_wanted = len(hands) > 1 and left and not all(map(scene.met, scene.goals))
    return md("**Rolls left** {}", listed(left, most=8)) if is_wanted else None


def _heroes(offers: list[Offer]) -> Blocks:
    if len(offers) > _HERO_BUTTONS:
        return _hero_select("Pick a character", offers)
    return [
        join("\n", (small(dotted(bold(offer.name), offer.pitch)) for offer in offers)),
        Row(*(Button(offer.name, Join(name=offer.name), "good") for offer in offers)),
    ]


def _hero_select(placeholder: str, offers: list[Offer]) -> Select:
    return Select(placeholder, Join(), [Option(offer.name, hint=offer.pitch) for offer in offers])

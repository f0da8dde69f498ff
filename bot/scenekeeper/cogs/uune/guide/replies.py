"""How the guide's events and refusals are told."""

from scenekeeper_rules.uune.guide.events import (
    AdventureBegun,
    AdventureOver,
    ChoiceOffered,
    Complication,
    LuckAsked,
    Rescaled,
    SceneGuided,
    Settled,
    StockTold,
    WayChosen,
)
from scenekeeper_rules.uune.guide.moves import NotYetOver

from ....ui.blocks import Blocks, Button, Colour, Divider, Last, Row
from ....ui.markdown import bold, dotted, heading, md, small
from ....ui.prose import quoted
from ....ui.replies import shows, thrown_note
from ....ui.results import Routine
from ....ui.tellings import FOOTER, SPARE
from ...journal.cards.controls import OpenJournal
from ...story.cards.recap import RecapUnread
from ..cards.replies import roll_button
from .cards import Continue, StartAdventure, StopAdventure, continue_button, ways_on

# The buttons under a scene's end and under a revealed page, which would lead away from the story.
_NO_DETOURS = (Last(FOOTER, None), Last(SPARE, None))


@shows(AdventureBegun)
def _begun(event: AdventureBegun) -> Blocks:
    started = small(f"Started by {event.by}. It needs no GM. Anyone can join, and the difficulty grows to match.")
    return [Colour.SCENE, heading(event.title), started, Divider()]


@shows(SceneGuided)
def _guided(event: SceneGuided) -> Blocks:
    return [heading(dotted(f"Scene {event.number}", event.goal)) if event.number > 1 else None, _NO_DETOURS]


@shows(StockTold)
def _told(event: StockTold) -> Blocks:
    return quoted(event.text)


@shows(Rescaled)
def _rescaled(event: Rescaled) -> Blocks:
    return Routine(small(event.tell()))


@shows(Settled)
def _settled(event: Settled) -> Blocks:
    hope = md(
        "There is karma left to **Roll**, and **+1** spends stamina." if event.karma_left else "**+1** spends stamina."
    )
    short = small(md("Still short. {} **Continue** takes the failure, and the story goes on.", hope))
    onward = continue_button(event.scene or 0, won=event.won)
    return [
        Last("standing", None if event.won else short),
        Last(FOOTER, Row(roll_button() if event.karma_left else None, onward)),
    ]


@shows(Complication)
def _complication(event: Complication) -> Blocks:
    return md("⚡ **Complication:** {}", event.text)


@shows(LuckAsked)
def _asked(event: LuckAsked) -> Blocks:
    dice = " and ".join(map(str, event.faces))
    return [
        Colour.SUCCESS if event.yes else Colour.FAILURE,
        md("**{}** asks: {}", event.by, event.question),
        bold("Yes." if event.yes else "No."),
        small(dotted(f"Luck check, {event.likelihood}: {dice}", thrown_note(event))),
    ]


@shows(ChoiceOffered)
def _choice(event: ChoiceOffered) -> Blocks:
    return [Colour.WAITING, ways_on(event.guide, event.ways), _NO_DETOURS]


@shows(WayChosen)
def _chosen(event: WayChosen) -> Blocks:
    return [Colour.SCENE, small(event.tell())]


@shows(AdventureOver)
def _over(event: AdventureOver) -> Blocks:
    if event.how == "taken over":
        return bold(event.tell())
    again = Button("Play again", StartAdventure(name=event.title))
    return [
        bold(event.tell()),
        small("Your characters are yours to keep, and /help says how to run a game of your own."),
        _NO_DETOURS,
        Last(FOOTER, Row(again, Button("Recap", RecapUnread()), Button("Journal", OpenJournal()))),
    ]


@shows(NotYetOver)
def _not_yet(refusal: NotYetOver) -> Blocks:
    give_up = Continue(scene=refusal.scene.id, give_up=True, guard=refusal.scene)
    return [
        Colour.WAITING,
        str(refusal),
        Row(Button("Give up the scene", give_up, "danger"), Button("Stop the adventure", StopAdventure())),
    ]

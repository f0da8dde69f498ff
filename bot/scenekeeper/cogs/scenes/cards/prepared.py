"""What a GM is shown of prepared scenes in play: the notes of the open one, and what comes next."""

from scenekeeper_rules.core.digests import digest
from scenekeeper_rules.core.names import counted, listed
from scenekeeper_rules.core.prose import excerpt
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.prep.played_scene import PlayedScene, Verdict, in_play
from scenekeeper_rules.prep.prepared_scene import PreparedScene
from scenekeeper_rules.prep.up_next import what_is_next

from ....ui.blocks import Blocks, Button, Row, Section, Select
from ....ui.control import Control
from ....ui.markdown import bold, join, md, shorten, small
from ....ui.prose import prose

# The characters of a GM's notes that their panel has room for.
_NOTES = 600
# A longer choice of scenes is a select.
_PLAY_BUTTONS = 2


class OpenPrep(Control):
    CODE = "prep"

    page: int = 0


class PlayScene(Control):
    """Starts a prepared scene here. On a select, the chosen value is the scene."""

    CODE = "prep.play"

    prepared: int = 0


class OpenNotes(Control):
    """Opens all the notes and clues of the scene that is being played here."""

    CODE = "prep.notes"

    page: int = 0


class GiveClue(Control):
    """Gives a clue, if that is still left to give."""

    CODE = "prep.clue"

    played: int
    # Its digest, since the scene's clues can be changed while it is played.
    clue: str
    from_notes: bool = False


class ChooseSequel(Control):
    CODE = "prep.sequel"

    played: int
    verdict: Verdict


def play_button(prepared: PreparedScene) -> Button:
    return Button("Play", PlayScene(prepared=prepared.id), "primary")


def scene_notes(table: Table) -> tuple[Blocks, Blocks]:
    """The start of the open scene's notes and its next clue, and their buttons."""
    played, prepared = in_play(table) or (None, None)
    if played is None or prepared is None:
        return None, None
    clues = played.clues_left(prepared)
    give = Button("Give clue", GiveClue(played=played.id, clue=digest(clues[0])), "primary") if clues else None
    has_more = len(prepared.secret) > _NOTES or len(clues) > 1
    text = [
        _notes(prepared.secret),
        small(f"{counted(len(clues), 'clue')} to give. Next: {clues[0]}") if clues else None,
    ]
    return text, Row(give, Button("Notes and clues" if clues else "All notes", OpenNotes()) if has_more else None)


def up_next(table: Table) -> Blocks:
    """What is prepared to come next here, with its Play button. A player gets nothing."""
    ahead = what_is_next(table)
    missing = listed((f"“{shorten(name, 60)}”" for name in ahead.missing), most=3)
    options = [Option(str(scene.id), scene.name) for scene in ahead.scenes]
    return [
        _notes(ahead.notes),
        _undecided(*ahead.undecided) if ahead.undecided else None,
        small(f"Named as next, but not prepared: {missing}") if missing else None,
        Select("Play the next scene", PlayScene(), options)
        if len(options) > _PLAY_BUTTONS
        else [_offer(scene, "Or" if place else "Next") for place, scene in enumerate(ahead.scenes)],
    ]


def _notes(secret: str) -> Blocks:
    return [small("🔒 Your notes"), prose(excerpt(secret, _NOTES))] if secret else None


def _offer(prepared: PreparedScene, lead: str) -> Section:
    return Section(join("\n", [small(lead), bold(shorten(prepared.name, 150))]), play_button(prepared))


def _undecided(played: PlayedScene, prepared: PreparedScene) -> Blocks:
    verdicts: tuple[Verdict, ...] = ("success", "failure")
    written = [verdict for verdict in verdicts if prepared.sequel(verdict).does_anything]
    return [
        md("**{}** ended with no verdict, so nothing has followed it yet.", shorten(prepared.name, 100)),
        Row(*(Button(f"Play its {verdict}", ChooseSequel(played=played.id, verdict=verdict)) for verdict in written)),
    ]

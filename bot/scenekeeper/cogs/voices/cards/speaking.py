"""The form for speaking, the private card that follows it, and how a turn looks."""

from collections.abc import Iterable

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.moves.npcs import npcs_here
from scenekeeper_rules.core.moves.turns import GM, Turn, TurnHanded, next_up
from scenekeeper_rules.core.party import party_here, roster
from scenekeeper_rules.core.questions import Option, SelectField, TextField
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.journal.contents import Heading
from scenekeeper_rules.story.speech import NARRATOR, Spoken, Voice, voice_key, voice_of, voices

from ....ui.blocks import Blocks, Button, Card, Form, Row, Select
from ....ui.control import Control
from ....ui.markdown import bold, small
from ....ui.paging import OPTIONS
from ....ui.replies import Answer, shows, waiting_on
from ...story.cards.words import words_buttons


class Speak(Control):
    """Opens the form for speaking, as this voice or else as the user's own."""

    CODE = "say"

    voice: str = ""


class TakeTurn(Control):
    """As `Speak`, for the character whose turn it is. Anyone else who presses it speaks as their own."""

    CODE = "say.turn"

    character: int | None = None


class HandTurn(Control):
    """A select of whom the turn goes to."""

    CODE = "turn.hand"


def voice_options(table: Table) -> list[Option]:
    """Whom the user may speak as: the narrator, the NPCs who are here, and then the rest."""
    here = {npc.id for npc in npcs_here(table, Character)}
    known = sorted(voices(table), key=lambda voice: voice.id not in here)
    return [*([_option(table, None)] if table.actor.is_gm else []), *(_option(table, voice) for voice in known)]


def _option(table: Table, voice: Voice | Heading) -> Option:
    if voice is None:
        return Option(NARRATOR)
    known = voice.is_readable_by(table.onlooker) if isinstance(voice, Heading) else voice.seen_by(table.onlooker)
    hint = "hidden: only the name is shown" if not known else "" if isinstance(voice, Character) else "person page"
    return Option(voice_key(voice), voice.name, hint)


def next_options(table: Table, but: int | None = None) -> list[Option]:
    """Whom the turn can go to, with those who are here first."""
    here = party_here(table, Character)
    others = (character for character in roster(table, Character) if character not in here)
    options = [Option(character.name) for character in here if character.id != but]
    gm = [Option(GM)] if set(table.campaign.gms) - {table.actor.user} else []
    return [*gm, *options, *(Option(character.name, hint="not here") for character in others if character.id != but)]


def _with_chosen(options: Iterable[Option], chosen: Option | None) -> list[Option]:
    first = [Option(chosen.value, chosen.label, chosen.hint, chosen=True)] if chosen else []
    return [*first, *(option for option in options if not (chosen and option.value == chosen.value))][:OPTIONS]


def speech_form(table: Table, as_: str | None, next_: str | None = None) -> Form:
    voice = voice_of(table, as_)
    speakers = _with_chosen(voice_options(table), _option(table, voice))
    up = Option(character.name if (character := next_up(table, next_)) else GM) if next_ else None
    following = _with_chosen(next_options(table, voice.id if voice and not speakers[1:] else None), up)
    return Form(
        "Say" if speakers[1:] else f"Say, as {voice.name if voice else 'the narrator'}",
        Speak(voice=voice_key(voice)),
        [
            TextField("text", "What is said or done", "Formatting and ||spoilers|| work", required=False, lines=True),
            *([SelectField("as", "As", speakers)] if speakers[1:] else []),
            SelectField("next", "Whose turn is next?", following, "They are pinged once", least=0),
        ],
    )


def said_card(table: Table, spoken: Spoken, again: str, *, handed: bool) -> Card:
    """What its writer can do next. `again` is the key of the voice that spoke."""
    return Card(
        small(f"Said as {spoken.speaker or 'the narrator'}."),
        Row(Button("Say more", Speak(voice=again)), *words_buttons(spoken.ref.action)),
        None if handed else Select("Hand the turn to", HandTurn(), next_options(table, spoken.character)[:OPTIONS]),
    )


def turn_buttons(turn: Turn) -> Row:
    return Row(Button("Say", TakeTurn(character=turn.character), "primary"))


@shows(Turn)
def _turn(turn: Turn) -> Blocks:
    passing = Button("Pass", Answer(prompt=turn.id, choice=turn.choices[0].key))
    return [bold(turn.question), waiting_on(turn), Row(*turn_buttons(turn).buttons, passing)]


@shows(TurnHanded)
def _handed(_: TurnHanded) -> Blocks:
    return None

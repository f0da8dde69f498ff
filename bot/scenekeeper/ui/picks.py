"""The questions and options that several games ask in the same words."""

from collections.abc import Callable, Container, Iterable, Sequence
from typing import TypeVar

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.dice import Mode
from scenekeeper_rules.core.names import lookup
from scenekeeper_rules.core.questions import Answers, Option, Question, SelectField, TextField

from .paging import OPTIONS

C = TypeVar("C", bound=Character)
_MODES: tuple[Mode, ...] = ("advantage", "disadvantage")
ASK_MODE = SelectField("mode", "Mode", [Option(mode, mode.capitalize()) for mode in _MODES], least=0)
ASK_REASON = TextField("reason", "What for?", example="The cliff, in the rain", required=False)


def chosen_mode(answers: Answers) -> Mode | None:
    return lookup(answers.text("mode"), _MODES)


def character_options(
    characters: Iterable[C], hint: Callable[[C], str] = lambda _: "", chosen: Container[int] = ()
) -> list[Option]:
    return [Option(str(each.id), each.name, hint(each), each.id in chosen) for each in characters]


def acting_options(characters: Sequence[Character], current: Character) -> list[Option]:
    """The options with which a user who has several characters changes who acts. With one there are none."""
    options = [Option(str(each.id), f"As {each.name}", chosen=each.id == current.id) for each in characters]
    return options if len(options) > 1 else []


def ask_who(
    characters: Iterable[Character],
    label: str = "Who rolls?",
    hint: str = "Leave it empty for everyone here",
    chosen: Container[int] = (),
) -> list[Question]:
    """A question that takes any number of these characters. With none to choose from, nothing is asked."""
    options = character_options(sorted(characters, key=lambda each: each.id not in chosen)[:OPTIONS], chosen=chosen)
    return [SelectField("characters", label, options, hint, least=0, most=len(options))] if options else []


def chosen_characters(answers: Answers) -> tuple[int, ...]:
    return tuple(map(int, answers.picks("characters")))


def ask_secrecy(label: str, *, hidden: bool) -> SelectField:
    return SelectField(
        "hidden", label, [Option("no", "Everyone", chosen=not hidden), Option("yes", "Only GMs", chosen=hidden)]
    )


def is_hidden(answers: Answers) -> bool:
    return answers.text("hidden") == "yes"

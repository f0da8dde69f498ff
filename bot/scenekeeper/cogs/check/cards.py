"""The check's questions and its report. Each button carries the results so far."""

from importlib.resources import files

from scenekeeper_rules.core.questions import TextField

from ...ui.blocks import Blocks, Button, Card, Colour, File, Form, Ping, Row
from ...ui.control import Control
from ...ui.markdown import Md, bold, heading, md, small
from .report import bug_report, cures
from .steps import Result, Results, Step, Surroundings, skipping_to, step_after

FIRST_WORD, SECOND_WORD = "apple", "pear"
PING_AFTER = 5


class StartCheck(Control):
    CODE = "check"


class ContinueCheck(Control):
    """Goes on to the step after these results, or to the report."""

    CODE = "check.next"
    results: Results


class OpenTestForm(Control):
    CODE = "check.form"
    results: Results


class SubmitTestForm(Control):
    """The test form. It is the same control both times, as it is when a sheet is edited twice."""

    CODE = "check.submit"
    results: Results


class PostInPublic(Control):
    """Sends the public reply or the ping, whichever follows these results."""

    CODE = "check.post"
    results: Results


def trial_card(*, edited: bool) -> Card:
    return Card(Colour.SUCCESS if edited else Colour.WAITING, small("A test card, which will be gone in a moment."))


def question(results: Results) -> Card:
    """The private panel of the step after these results."""
    yes_or_no = _answer("Yes", results, Result.WORKED), _answer("No", results, Result.LOOKED_WRONG)
    match step_after(results):
        case Step.PICTURE:
            die = File("die.png", files(__package__).joinpath("die.png").read_bytes(), "A die that shows five")
            return _panel(results, [bold("Do you see a picture of a die?"), die], *yes_or_no)
        case Step.FILE:
            file = File("check.txt", b"Files from Scenekeeper reach you.\n")
            return _panel(results, [bold("Do you see a file, check.txt?"), file], *yes_or_no)
        case Step.FORM:
            broken = ContinueCheck(results=skipping_to(Step.REPLY, (*results, Result.LOOKED_WRONG)))
            buttons = Button("Open form", OpenTestForm(results=results), "primary"), Button("It won't work", broken)
            return _panel(results, bold("Open the form, and submit it as it is."), *buttons)
        case Step.PREFILL:
            again = Row(Button("Open it again", OpenTestForm(results=results), "primary"))
            return _panel(results, [bold(f"Does the form now say “{SECOND_WORD}”?"), again], *yes_or_no)
        case Step.REPLY:
            text = [bold("Next is a public reply."), "Everyone here sees it until you answer it."]
            return _panel(results, text, Button("Post it", PostInPublic(results=results), "primary"))
        case _:
            text = [
                bold("Last is a ping, of you alone."),
                f"Press, then leave Discord so that your phone can notify you. It comes after {PING_AFTER} seconds.",
            ]
            return _panel(results, text, Button("Ping me", PostInPublic(results=results), "primary"))


def trial_form(results: Results) -> Form:
    word = FIRST_WORD if step_after(results) is Step.FORM else SECOND_WORD
    field = TextField("word", "A word", hint="Submit it as it is.", default=word, required=False)
    return Form("Test form", SubmitTestForm(results=results[: Step.FORM]), [field])


def about_to_post(results: Results) -> Card:
    """The panel while a public message is on its way. Its buttons are the way on if the bot stops just then."""
    return _panel(results, bold("Leave Discord now." if step_after(results) is Step.PING else "Posting…"))


def reply_card(results: Results) -> Card:
    """The public reply. It asks its own question, so that the answer's press can delete it."""
    text = [bold("Is there an error just above this?"), "It would say that a message was deleted or cannot be loaded."]
    answers = _answer("No error", results, Result.WORKED), _answer("An error", results, Result.LOOKED_WRONG)
    return _panel(results, text, *answers)


def ping_card(user: int) -> Card:
    return Card(small("A test ping follows."), Ping([user], "This is a test. Did its notification show these words?"))


def ping_answers(results: Results) -> list[Row]:
    """The buttons that go on the ping itself."""
    answers = {"Yes": Result.WORKED, "Empty": Result.LOOKED_WRONG, "None came": Result.NEVER_CAME}
    return [Row(*(_answer(label, results, result) for label, result in answers.items())), Row(*_ways_out(results))]


def report_card(results: Results, where: Surroundings) -> Card:
    mends, skipped = cures(results, where), Result.SKIPPED in results
    verdict = "Something needs mending" if mends else "All that was tried works" if skipped else "Everything works here"
    return Card(
        Colour.FAILURE if mends else Colour.SUCCESS,
        heading(verdict),
        Md("\n".join(["```", *bug_report(results, where), "```"])),
        small("For a bug report, copy this and add your device. It has no names or ids."),
        # A phone shows the end of a tall message.
        [md("**{}:** {}", ", ".join(failures), cure) for cure, failures in mends.items()],
        Row(Button("Check again", StartCheck())),
    )


def _panel(results: Results, body: Blocks, *buttons: Button) -> Card:
    place = f"Check: {len(results) - Step.PICTURE + 1} of {len(Step) - Step.PICTURE}"
    # Four buttons fit across a phone only if their labels are as short as Yes and No.
    together = sum(len(button.label) for button in buttons) <= len("Ping me")
    rows = [Row(*buttons, *_ways_out(results))] if together else [Row(*buttons), Row(*_ways_out(results))]
    return Card(Colour.WAITING, small(place), body, rows)


def _answer(label: str, results: Results, result: Result) -> Button:
    return Button(label, ContinueCheck(results=(*results, result)), "good" if result is Result.WORKED else "plain")


def _ways_out(results: Results) -> tuple[Button, Button]:
    # A form cannot be opened again without having been opened once.
    past = Step.REPLY if step_after(results) is Step.FORM else len(results) + 1
    return (
        Button("Skip", ContinueCheck(results=skipping_to(past, results))),
        Button("Stop", ContinueCheck(results=skipping_to(len(Step), results))),
    )

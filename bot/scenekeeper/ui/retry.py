"""The ways back into a form that was refused, or that could not be opened at once."""

from scenekeeper_rules.core.questions import Question
from scenekeeper_rules.core.refusal import Refusal

from .blocks import Blocks, Button, Card, Row
from .control import Control
from .replies import refused, shows


class Reopen(Control):
    """Opens a form that could not be opened at once, because Discord lets no form follow a form or a defer."""

    CODE = "form"
    ANYWHERE = True

    title: str
    custom_id: str
    questions: tuple[Question, ...]


class Retry(Control):
    """Presses a refused form's control again, so that the form opens as it was filled in."""

    CODE = "form.retry"
    ANYWHERE = True
    pressed: str
    answers: dict[str, tuple[str, ...]]


class RetryableRefusal(Refusal):
    """The refusal of a form, with the way back into it."""

    def __init__(self, refusal: Refusal, retry: Retry) -> None:
        super().__init__(str(refusal))
        self.cause, self.retry = refusal, retry


@shows(RetryableRefusal)
def _retryable(refusal: RetryableRefusal) -> Blocks:
    shown = refused(refusal.cause)
    return [shown if isinstance(shown, Card) else str(refusal), Row(Button("Try again", refusal.retry, "primary"))]

"""How a rule says no."""


class Refusal(Exception):
    """A request that cannot be met. Its plain text says why and what to do instead; nothing has changed."""


class OutOfDate(Refusal):
    """A control was drawn for a state that has since changed."""

    def __init__(self, text: str = "That button is out of date, so nothing was changed. Use a newer one.") -> None:
        super().__init__(text)


class GmOnly(Refusal):
    """The refusal of a GM's deed to someone who may become a GM, which is the way forward."""


class NearMiss(Refusal):
    """A name that could be new, or a slip for a known one. The user is offered both."""

    def __init__(self, typed: str, known: str) -> None:
        super().__init__(f"Did you mean {known}, or is “{typed}” new? Nothing has been rolled yet.")
        self.typed, self.known = typed, known

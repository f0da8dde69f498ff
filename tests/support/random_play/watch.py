"""An explorer whose every step is checked."""

import logging
from itertools import islice

from tests.support.explorer import Explorer
from tests.support.messages import assert_fits

from .stored import read_campaigns
from .undoing import UndoLedger


class ErrorLog(logging.Handler):
    """Keeps the errors that are logged while it is entered."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.errors = []

    def emit(self, record):
        self.errors.append(self.format(record))

    def __enter__(self):
        logging.getLogger().addHandler(self)
        return self

    def __exit__(self, *_):
        logging.getLogger().removeHandler(self)


class WatchedExplorer(Explorer):
    """Raises AssertionError at a step that is not answered, that shows or logs an error, or that undoes inexactly."""

    def __init__(self, *arguments, log, **options):
        super().__init__(*arguments, **options)
        self.log, self.ledger = log, UndoLedger()
        # As stored after the last step, by id, and whether that step changed an entity.
        self.campaigns, self.changed = {}, False
        self._answered = 0

    async def look(self):
        """Reads the campaigns again, and checks that no error has come up."""
        self.campaigns = await read_campaigns(self.table)
        assert not self.log.errors, f"the bot logged an error:\n{self.log.errors[0]}"
        self.table.env.raise_errors()

    async def take(self, step, interaction):
        before = self.campaigns
        await super().take(step, interaction)
        await self.look()
        assert step.outcome in ("done", "refused"), f"the outcome of {step.action} was: {step.outcome}"
        self._check_suggestions_answered()
        assert_fits(*step.posted)
        pairs = [(before[key], now) for key, now in self.campaigns.items() if key in before]
        self.changed = any(was.entities != now.entities for was, now in pairs)
        if step.action == "privacy.delete":
            self.ledger.forget()
        else:
            for was, now in pairs:
                self.ledger.note(was, now)
        return step

    def _check_suggestions_answered(self):
        interactions = self.table.env.backend.interactions
        fresh = islice(interactions.values(), self._answered, None)
        assert all(interaction.responded for interaction in fresh), "a request for suggestions was not answered"
        self._answered = len(interactions)

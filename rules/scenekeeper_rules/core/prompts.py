"""Waiting on someone: a dodge, an approval, a called check, a contest."""

from abc import abstractmethod

from .base_prompt import BasePrompt
from .table import Table


class Prompt(BasePrompt):
    """A game subclasses this for each thing it asks. One whose parent is a scene ends with that scene."""

    @abstractmethod
    def resolve(self, table: Table, choice: str) -> None:
        """Carries out the answer. The prompt is already closed, and a refusal reopens it."""

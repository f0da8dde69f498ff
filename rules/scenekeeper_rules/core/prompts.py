"""Prompts, the questions that wait on someone: a dodge, an approval, a called check, a contest."""

from abc import abstractmethod

from .base_prompt import BasePrompt
from .table import Table


class Prompt(BasePrompt):
    """A question that waits for its answer. A game subclasses it, and one whose parent is a scene ends with it."""

    @abstractmethod
    def resolve(self, table: Table, choice: str) -> None:
        """Carries out the answer. The prompt is already closed, and a refusal reopens it."""

"""Choosing what to tell when there is no room for all that mattered."""

from collections.abc import Sequence

from ..core.scene import SceneEnded
from .log import LogEntry
from .recap import Passage, in_story_order


def highlights(passages: Sequence[Passage], most: int) -> list[LogEntry]:
    """So many entries, in the order of play: how scenes ended, the last words, and then the newest of the rest."""
    entries = sorted((entry for passage in passages for entry in passage.entries), key=in_story_order)
    endings = [entry for entry in entries if isinstance(entry.event, SceneEnded)][-(most // 2 + 1) :]
    last_words = [entry for entry in entries if (words := entry.event.words()) and not words.kind][-2:]
    chosen = {entry.event.ref: entry for entry in (*endings[::-1], *last_words[::-1], *entries[::-1])}
    return sorted(list(chosen.values())[:most], key=in_story_order)


def outline(entries: Sequence[LogEntry], most: int) -> Sequence[LogEntry]:
    """So many of a passage's entries, or at least two: how it opened, and how it closed."""
    return entries if len(entries) <= most else [*entries[: max(most // 3, 1)], *entries[-max(most - most // 3, 1) :]]

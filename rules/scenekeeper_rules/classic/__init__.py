"""Uune Classic, by Benrob0329: tasks that race their Time against a Buffer."""

from .characters.sheet import Sheet
from .game import GAME
from .scenes.clock import tick
from .tasks.effort import use
from .tasks.progress import resolve
from .tasks.starting import start

__all__ = ["GAME", "Sheet", "resolve", "start", "tick", "use"]

"""The entities and events of prepared scenes and clocks."""

from .clock import Clock
from .prepared_scene import PreparedScene

KINDS = (Clock, PreparedScene)

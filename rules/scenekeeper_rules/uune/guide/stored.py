"""The entities and events of the guide."""

from . import events
from .guide import Guide

KINDS = (
    Guide,
    events.AdventureBegun,
    events.AdventureOver,
    events.ChoiceOffered,
    events.Complication,
    events.LuckAsked,
    events.Refreshed,
    events.Rescaled,
    events.SceneGuided,
    events.Settled,
    events.StockTold,
    events.Unanswered,
    events.WayChosen,
)

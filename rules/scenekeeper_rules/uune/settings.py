"""Uune's house rules."""

from typing import Literal

from pydantic import Field

from ..core.settings import Settings


class UuneSettings(Settings):
    TAG = "uune.settings"

    crit_chain: bool = Field(True, description="A critical extra die adds another extra die")
    beat: Literal["meet", "exceed"] = Field("meet", description="Whether a pool must meet or exceed the difficulty")
    approval: bool = Field(
        False, description="The GM must approve new information or environment, lies, and karma from a bond"
    )
    item_swap: Literal["downtime", "anytime"] = Field("downtime", description="When a player may swap a named item")
    excluded: tuple[str, ...] = Field(
        (), max_length=200, description="Features and groups, such as Powers or Magic, that the campaign bars"
    )

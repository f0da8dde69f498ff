"""Uune's house rules."""

from typing import Annotated, Literal

from pydantic import Field

from ..core.settings import Means, Settings


class UuneSettings(Settings):
    TAG = "uune.settings"

    crit_chain: Annotated[bool, Means({"off": "A critical extra die adds no further die"})] = Field(
        True, description="A critical extra die adds another extra die"
    )
    beat: Annotated[
        Literal["meet", "exceed"],
        Means(
            {
                "meet": "A pool succeeds when it reaches the difficulty",
                "exceed": "A pool must be higher than the difficulty",
            }
        ),
    ] = Field("meet", description="Whether a pool must meet or exceed the difficulty")
    approval: Annotated[
        bool, Means({"off": "New information or environment, lies, and karma from a bond need no approval"})
    ] = Field(False, description="The GM must approve new information or environment, lies, and karma from a bond")
    item_swap: Annotated[
        Literal["downtime", "anytime"],
        Means(
            {
                "downtime": "A player may swap a named item only in downtime",
                "anytime": "A player may swap a named item at any time",
            }
        ),
    ] = Field("downtime", description="When a player may swap a named item")
    excluded: Annotated[tuple[str, ...], Means({"none": "The campaign bars no feature or group"})] = Field(
        (), max_length=200, description="Features and groups, such as Powers or Magic, that the campaign bars"
    )

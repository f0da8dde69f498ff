"""A campaign's house rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from . import fields
from .entity import Entity


@dataclass(frozen=True, eq=False)
class Means:
    """What each value of a setting means, by the value as it is typed. It goes in the field's `Annotated`."""

    values: Mapping[str, str]


class Settings(Entity):
    """A campaign's settings, which a game subclasses. Every field with a description is one.

    A switch is described as it is when on. `Means` words any value that the description does not fit.
    """

    TAG = "settings"

    table_dice: Annotated[bool, Means({"off": "The bot rolls the players' dice"})] = Field(
        False, description="Players may throw real dice and type the faces"
    )
    self_edit: Annotated[bool, Means({"off": "Only a GM may set the numbers on a sheet"})] = Field(
        True, description="Players may set the numbers on their own sheets"
    )
    chatter: Annotated[
        Literal["full", "quiet"],
        Means(
            {
                "full": "Every roll is posted in the channel",
                "quiet": "In a scene, dice go only to the scene card and to whoever rolled",
            }
        ),
    ] = Field("full", description="Whether a scene's rolls are posted in the channel, or go only to its card")
    odds: Annotated[bool, Means({"off": "No public message shows the odds"})] = Field(
        True, description="Public messages show the odds"
    )

    @classmethod
    def meanings(cls) -> dict[str, str]:
        """Each setting's description, by its name. Beside a value, show `present_meaning` instead."""
        return {name.replace("_", "-"): f.description for name, f in cls.model_fields.items() if f.description}

    def present_meaning(self, name: str) -> str:
        """What the value that this setting has now means for play, with no full stop."""
        attribute, value = fields.attribute(name), fields.shown(self, name)
        field = type(self).model_fields[attribute]
        for means in field.metadata:
            if isinstance(means, Means) and value in means.values:
                return means.values[value]
        if getattr(self, attribute) is False:
            return f"“{field.description}” does not apply"
        return field.description or ""

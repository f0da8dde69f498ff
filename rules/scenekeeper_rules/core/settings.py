"""A campaign's house rules."""

from pydantic import Field

from .entity import Entity


class Settings(Entity):
    """A game subclasses this. Every field with a description is a setting, and the description is its meaning."""

    TAG = "settings"

    table_dice: bool = Field(False, description="Players may throw real dice and type the faces")
    self_edit: bool = Field(True, description="Players may set the numbers on their own sheets")

    @classmethod
    def meanings(cls) -> dict[str, str]:
        return {name.replace("_", "-"): f.description for name, f in cls.model_fields.items() if f.description}

"""Frozen state, and the versioned form in which it is stored."""

import json
from typing import Annotated, Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, SerializationInfo, ValidationError

from .kinds import import_kinds
from .refusal import Refusal

BLANKED = "[removed]"


def _dump_user(user: int, info: SerializationInfo) -> str:
    return "0" if info.context and info.context.get("blank_user") == user else str(user)


def _dump_text(text: str, info: SerializationInfo) -> str:
    if not text or not info.context:
        return text
    if "texts" in info.context:
        info.context["texts"].append(text)
    return BLANKED if info.context.get("blank_text") else text


_Snowflake = Annotated[int, Field(ge=0, lt=2**63)]
# Discord's ids are strings in JSON, because many readers round numbers past 2**53.
ChannelId = Annotated[_Snowflake, PlainSerializer(str, return_type=str, when_used="json")]
UserId = Annotated[_Snowflake, PlainSerializer(_dump_user, when_used="json")]
# Whatever a person typed. The type is what lets `Stored.blanked` and `Stored.free_texts` find it.
FreeText = Annotated[str, PlainSerializer(_dump_text, when_used="json")]


def explain(error: ValidationError) -> str:
    """The first fault that pydantic found, naming its field."""
    fault = error.errors()[0]
    field = " ".join(f"#{part + 1}" if isinstance(part, int) else part.replace("_", "-") for part in fault["loc"])
    bounds = fault.get("ctx", {})
    if "ge" in bounds:
        return f"{field} cannot be less than {bounds['ge']:,}"
    if "le" in bounds:
        return f"{field} cannot be more than {bounds['le']:,}"
    if fault["type"] == "missing":
        return f"{field} is missing"
    if fault["type"] == "extra_forbidden":
        return f"{field} is not a known field"
    cause = fault["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    return f"{field}: {cause}" if field else cause


class Model(BaseModel):
    """A frozen, checked value that allows no unknown fields."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)

    def but(self, **changes: Any) -> Self:
        """A checked copy with some fields changed. A value outside its field's bounds is refused."""
        held = self.__dict__
        # A cached property is kept among the fields. If all that is held was given there is none, which is quicker
        # to tell than `model_fields` is to read.
        if len(held) != len(self.model_fields_set):
            held = {name: held[name] for name in type(self).model_fields}
        try:
            return self.model_validate(held | changes)
        except ValidationError as error:
            raise Refusal(f"That does not fit: {explain(error)}.") from error


class Stored(Model):
    """A model that is kept for good. Its TAG names it in storage, so a TAG never changes.

    A change that old bodies would not pass raises VERSION and extends `upgrade`.
    """

    TAG: ClassVar[str]
    VERSION: ClassVar[int] = 1
    _by_tag: ClassVar[dict[str, type["Stored"]]] = {}

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "TAG" in cls.__dict__ and Stored._by_tag.setdefault(cls.TAG, cls) is not cls:
            raise TypeError(f"two classes are tagged {cls.TAG!r}")

    @classmethod
    def upgrade(cls, body: dict[str, Any], version: int) -> dict[str, Any]:
        """Converts a body of this version to the next version."""
        raise NotImplementedError(f"{cls.TAG} has no upgrade from version {version}")

    @classmethod
    def upgraded(cls, body: dict[str, Any], version: int) -> dict[str, Any]:
        """Converts a body of this version to the one that this release writes."""
        for step in range(version, cls.VERSION):
            body = cls.upgrade(body, step)
        return body

    @classmethod
    def tagged(cls, tag: str, version: int) -> type[Self]:
        """The class that a stored tag names. An unknown tag or a newer version is refused."""
        if tag not in Stored._by_tag:
            import_kinds(tag.partition(".")[0])
        kind = Stored._by_tag.get(tag)
        if kind is None or not issubclass(kind, cls) or not 1 <= version <= kind.VERSION:
            raise Refusal(f"This release does not know “{tag}” version {version}. Update Scenekeeper.")
        return kind

    @classmethod
    def decode(cls, tag: str, version: int, body: str) -> Self:
        kind = cls.tagged(tag, version)
        if version == kind.VERSION:
            return kind.model_validate_json(body)
        return kind.model_validate(kind.upgraded(json.loads(body), version))

    def encode(self) -> str:
        return self.model_dump_json()

    def free_texts(self) -> list[str]:
        """Every `FreeText` in it that is not empty, at any depth."""
        texts: list[str] = []
        self.model_dump_json(context={"texts": texts})
        return texts

    def blanked(self, user: int, *, text: bool) -> Self:
        """A copy without this user's id and, if asked, without any free text."""
        return self.model_validate_json(self.model_dump_json(context={"blank_user": user, "blank_text": text}))

"""What a button, select or form stands for, and how that is packed into a `custom_id`."""

import base64
import hashlib
import inspect
import json
import secrets
from functools import cache
from typing import Any, ClassVar, NamedTuple

from pydantic_core import to_json

from scenekeeper_rules.core.entity import Stamp
from scenekeeper_rules.core.model import Model
from scenekeeper_rules.core.refusal import OutOfDate

_VERSION = "1"
_MOST = 100
_STASHED = "~"
# In a body that has fields by name, the key of those that go by position. No field can have this name.
_BY_POSITION = "_"


class Control(Model):
    """What a button, select or form stands for, with the values that its handler needs.

    Posted buttons outlive releases: a CODE never changes, and a new field goes last, with a default.

    A control that others extend lists in POSITIONAL the fields of its own that are packed by position. That list never
    changes, because its subclasses' fields follow it. A field that it gains is packed by name, unless at its default.
    """

    CODE: ClassVar[str]
    # The codes of the controls that it has replaced, whose posted buttons it answers.
    FORMER_CODES: ClassVar[tuple[str, ...]] = ()
    POSITIONAL: ClassVar[tuple[str, ...]] = ("guard",)
    # True if it also works in a direct message.
    ANYWHERE: ClassVar[bool] = False
    # True if playing it greys out the row that it was pressed in.
    ONCE: ClassVar[bool] = False
    _by_code: ClassVar[dict[str, type["Control"]]] = {}

    # With a stamp, it plays only while that entity is as it was drawn, so a double click acts once.
    guard: Stamp | None = None

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "POSITIONAL" in cls.__dict__:
            _check_positional(cls)
        for code in (cls.CODE, *cls.__dict__.get("FORMER_CODES", ())) if "CODE" in cls.__dict__ else ():
            if Control._by_code.setdefault(code, cls) is not cls:
                raise TypeError(f"two controls have the code {code!r}")


class _Layout(NamedTuple):
    """Where a control's fields go. The first by position is the guard."""

    positional: tuple[str, ...]
    named: tuple[str, ...]
    # True if every field goes by position, in the order in which pydantic dumps them.
    as_dumped: bool


@cache
def _layout(kind: type[Control]) -> _Layout:
    fields = kind.model_fields
    # Not the order of `fields`, in which a field moves up when a base gains one of the same name.
    declared = (
        name for base in reversed(kind.__mro__) for name in vars(base).get("POSITIONAL", inspect.get_annotations(base))
    )
    positional = tuple(dict.fromkeys(name for name in declared if name in fields))
    return _Layout(positional, tuple(name for name in fields if name not in positional), positional == tuple(fields))


def _check_positional(kind: type[Control]) -> None:
    for name in kind.POSITIONAL:
        if name not in kind.model_fields:
            raise TypeError(f"{kind.__name__}.POSITIONAL lists {name!r}, which is not a field")
    for name in _layout(kind).named:
        if kind.model_fields[name].is_required():
            raise TypeError(f"{kind.__name__}.{name} needs a default, because posted buttons do not carry it")


class ResumingControl(Control):
    """A control that takes up a command that stopped to ask something, with the `dice` and `say` that it was given."""

    POSITIONAL: ClassVar[tuple[str, ...]] = ("faces", "say")

    faces: str | None = None
    say: str | None = None


class ControlPacker:
    """Packs the controls of one message. Whatever is in `stash` afterwards must be stored before it is sent."""

    def __init__(self, campaign: int) -> None:
        self._campaign = campaign
        self._used: set[str] = set()
        self.stash: dict[str, str] = {}

    def pack(self, control: Control) -> str:
        dumped, layout = control.model_dump(mode="json"), _layout(type(control))
        guard, *values = dumped.values() if layout.as_dumped else [dumped[name] for name in layout.positional]
        named = layout.named and {name: dumped[name] for name in layout.named if not _at_default(control, name)}
        head = f"{_VERSION}:{control.CODE}:{self._campaign}:{'.'.join(map(str, guard)) if guard else ''}:"
        body = to_json({_BY_POSITION: values, **named} if named else values).decode()
        # Ids must differ within a message, and JSON ignores the padding.
        while head + body in self._used:
            body = f"{body[0]} {body[1:]}"
        self._used.add(head + body)
        return head + (body if _fits(head + body) else self._stashed(body))

    def pack_opening(self, custom_id: str) -> str:
        """A packed control as the id of one opening of its form.

        Each is new, because a phone fills a form whose id it knows with what that held the last time.
        """
        version, code, rest = custom_id.split(":", 2)
        head = f"{version}.{secrets.token_urlsafe(6)}:{code}:"
        return head + (rest if _fits(head + rest) else self._stashed(rest))

    def pack_value(self, value: str) -> str:
        """An option's value, as its select can carry it."""
        return value if value and _fits(value) and not stash_key(value) else self._stashed(value)

    def _stashed(self, body: str) -> str:
        digest = base64.urlsafe_b64encode(hashlib.blake2b(body.encode(), digest_size=15).digest()).decode()
        # The store finds a campaign's keys by this start, to erase them with it.
        key = f"{self._campaign}.{digest}"
        self.stash[key] = body
        return _STASHED + key


def _at_default(control: Control, name: str) -> bool:
    default = type(control).model_fields[name].get_default(call_default_factory=True, validated_data=dict(control))
    return bool(getattr(control, name) == default)


def _fits(text: str) -> bool:
    return len(text.encode("utf-16-le")) <= 2 * _MOST


def stash_key(packed: str) -> str | None:
    """Where a control's body or an option's value is kept, if it was too long to go with the message."""
    return packed[1:] if packed.startswith(_STASHED) else None


def without_opening(custom_id: str) -> tuple[str, str]:
    """A form's id less what `pack_opening` added, in two parts, of which the second may be stashed."""
    marked, *parts = custom_id.split(":", 2)
    return (f"{marked.partition('.')[0]}:{parts[0]}:", parts[1]) if parts[1:] else (custom_id, "")


class PackedControl(NamedTuple):
    """A `custom_id` taken apart, before its body is read."""

    kind: type[Control]
    campaign: int
    guard: str
    body: str

    @classmethod
    def read(cls, custom_id: str) -> "PackedControl":
        try:
            version, code, campaign, guard, body = custom_id.split(":", 4)
            if version == _VERSION:
                return cls(Control._by_code[code], int(campaign), guard, body)
        except (KeyError, ValueError):
            pass
        raise OutOfDate("This Scenekeeper does not know that button. It may come from a newer release.")

    def unpack(self, body: str) -> Control:
        """The control. `body` is its own, or the one that was stashed for it."""
        try:
            held = json.loads(body)
            named = held if isinstance(held, dict) else {_BY_POSITION: held}
            values = [self.guard.split(".") if self.guard else None, *named.pop(_BY_POSITION)]
            return self.kind.model_validate(named | dict(zip(_layout(self.kind).positional, values, strict=False)))
        except (KeyError, TypeError, ValueError):
            raise OutOfDate from None

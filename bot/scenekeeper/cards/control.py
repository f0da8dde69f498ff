"""What a button, select or form stands for, and how that is packed into a `custom_id`."""

import base64
import hashlib
import json
from typing import Any, ClassVar, NamedTuple

from pydantic_core import to_json

from scenekeeper_rules.core.entity import Stamp
from scenekeeper_rules.core.model import Model
from scenekeeper_rules.core.refusal import OutOfDate

_VERSION = "1"
_MOST = 100
_STASHED = "~"


class Control(Model):
    """Posted buttons outlive releases: a CODE never changes, and a new field goes last, with a default."""

    CODE: ClassVar[str]
    # True if it also works in a direct message.
    ANYWHERE: ClassVar[bool] = False
    # True if playing it greys out the row that it was pressed in.
    ONCE: ClassVar[bool] = False
    _by_code: ClassVar[dict[str, type["Control"]]] = {}

    # With a stamp, it plays only while that entity is as it was drawn, so a double click acts once.
    guard: Stamp | None = None

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "CODE" in cls.__dict__ and Control._by_code.setdefault(cls.CODE, cls) is not cls:
            raise TypeError(f"two controls have the code {cls.CODE!r}")


class Resuming(Control):
    """Takes up a command that stopped to ask something, with the `dice` and `say` that it was given."""

    faces: str | None = None
    say: str | None = None


class Packer:
    """Packs the controls of one message. Whatever is in `stash` afterwards must be stored before it is sent."""

    def __init__(self, campaign: int) -> None:
        self._campaign = campaign
        self._used: set[str] = set()
        self.stash: dict[str, str] = {}

    def pack(self, control: Control) -> str:
        guard, *values = control.model_dump(mode="json").values()
        head = f"{_VERSION}:{control.CODE}:{self._campaign}:{'.'.join(map(str, guard or ()))}:"
        body = to_json(values).decode()
        # Ids must differ within a message, and JSON ignores the padding.
        while head + body in self._used:
            body = "[ " + body[1:]
        self._used.add(head + body)
        return head + (body if _fits(head + body) else self._stashed(body))

    def pack_value(self, value: str) -> str:
        """An option's value, as its select can carry it."""
        return value if value and _fits(value) and not stash_key(value) else self._stashed(value)

    def _stashed(self, body: str) -> str:
        digest = base64.urlsafe_b64encode(hashlib.blake2b(body.encode(), digest_size=15).digest()).decode()
        # The store finds a campaign's keys by this start, to erase them with it.
        key = f"{self._campaign}.{digest}"
        self.stash[key] = body
        return _STASHED + key


def _fits(text: str) -> bool:
    return len(text.encode("utf-16-le")) <= 2 * _MOST


def stash_key(packed: str) -> str | None:
    """Where a control's body or an option's value is kept, if it was too long to go with the message."""
    return packed[1:] if packed.startswith(_STASHED) else None


class Packed(NamedTuple):
    kind: type[Control]
    campaign: int
    guard: str
    body: str

    @classmethod
    def read(cls, custom_id: str) -> "Packed":
        try:
            version, code, campaign, guard, body = custom_id.split(":", 4)
            if version == _VERSION:
                return cls(Control._by_code[code], int(campaign), guard, body)
        except (KeyError, ValueError):
            pass
        raise OutOfDate("This Scenekeeper does not know that button. It may come from a newer release.")

    def unpack(self, body: str) -> Control:
        """`body` is its own, or the one that was stashed for it."""
        try:
            values = [self.guard.split(".") if self.guard else None, *json.loads(body)]
            return self.kind.model_validate(dict(zip(self.kind.model_fields, values, strict=False)))
        except (TypeError, ValueError):
            raise OutOfDate from None

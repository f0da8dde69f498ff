"""Cards as discord.py's objects."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import count, groupby
from typing import Any, NamedTuple, TypeVar

import discord
from discord import ui

from scenekeeper_rules.core.questions import Option

from ..ui.blocks import Block, Button, Card, File, Row, Section, Select, Slot, Thumbnail, unwrapped
from ..ui.control import ControlPacker
from ..ui.fitting import fit
from ..ui.markdown import escape, shorten, unbroken

V = TypeVar("V", ui.LayoutView, ui.View)

_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "primary": discord.ButtonStyle.primary,
    "good": discord.ButtonStyle.success,
    "danger": discord.ButtonStyle.danger,
}
_DRAWINGS = count()
# The id of the row, under a panel, that opens the form which a select has asked for.
_OFFER = 99
# Components with ids from here up show a prompt. Each prompt has 128: half for while it waits, and half for after.
_SLOTS = 2**30 + 128
_PROMPTS = 2**22


class SlotId(NamedTuple):
    """What a component's id says of the slot that it was drawn in."""

    key: int
    waiting: bool

    @classmethod
    def for_slot(cls, slot: Slot) -> "SlotId":
        return cls(slot.prompt % _PROMPTS, slot.waiting)

    @classmethod
    def read(cls, component_id: int | None) -> "SlotId | None":
        if component_id is None or component_id < _SLOTS:
            return None
        key, position = divmod(component_id - _SLOTS, 128)
        return cls(key, position < 64)

    def at(self, position: int) -> int:
        return _SLOTS + 128 * self.key + (0 if self.waiting else 64) + position


@dataclass(frozen=True, slots=True)
class Message:
    """One message, ready to be sent."""

    view: ui.LayoutView
    attached: list[File]
    mentions: discord.AllowedMentions
    # The prompts that it has a slot for.
    prompts: tuple[int, ...] = ()
    # True if it is a sent message drawn again, whose attachments an edit must leave as they are.
    is_copy: bool = False

    def files(self) -> list[discord.File]:
        """Its attachments, made afresh for each attempt since sending uses them up."""
        return [discord.File(BytesIO(file.data), file.name) for file in self.attached]

    def files_for_edit(self) -> list[discord.File]:
        return discord.utils.MISSING if self.is_copy else self.files()


def messages(card: Card, packer: ControlPacker, *, single: bool = False) -> list[Message]:
    """The card's messages, as `fit` lays them out. They notify nobody: `ping_lines` does that."""
    mentions = discord.AllowedMentions.none()
    made = []
    for blocks in fit(card, single=single):
        container = ui.Container[Any](*items(blocks, packer), accent_colour=int(card.colour))
        shown = (block.beside if isinstance(block, Section) else block for block in unwrapped(blocks))
        files = list({file.name: file for file in shown if isinstance(file, File)}.values())
        prompts = tuple(block.prompt for block in blocks if isinstance(block, Slot))
        made.append(Message(finished(ui.LayoutView(timeout=None).add_item(container)), files, mentions, prompts))
    return made


def items(blocks: Iterable[Block], packer: ControlPacker) -> list[ui.Item[Any]]:
    """The components of blocks that have been fitted."""
    made: list[ui.Item[Any]] = []
    for is_text, run in groupby(blocks, lambda block: isinstance(block, str)):
        if is_text:
            made.append(ui.TextDisplay(unbroken("\n".join(map(str, run)))))
        else:
            for block in run:
                made += _slot(block, packer) if isinstance(block, Slot) else [_item(block, packer)]
    return made


def _slot(slot: Slot, packer: ControlPacker) -> list[ui.Item[Any]]:
    made = items(unwrapped([slot]), packer)
    for position, item in enumerate(made):
        item.id = SlotId.for_slot(slot).at(position)
    return made


def finished(view: V) -> V:
    """The view, stopped so that discord.py does not keep it. The router needs none."""
    view.stop()
    return view


def under_text(rows: Sequence[Row], packer: ControlPacker) -> ui.View:
    """These buttons as a message of plain text can carry them."""
    view = ui.View(timeout=None)
    for number, row in enumerate(items(rows, packer)):
        for button in row.children if isinstance(row, ui.ActionRow) else ():
            button.row = number
            view.add_item(button)
    return finished(view)


def _new_select_id() -> int:
    # Under its old id, a redrawn select keeps its last pick in the demo, which then cannot be picked again.
    return 100 + next(_DRAWINGS) % 2**29


def has_download(message: discord.Message) -> bool:
    """Whether it offers a file. Unlike a picture, that cannot be sent back by its link."""
    parts = (part for top in message.components for part in getattr(top, "children", ()))
    return any(isinstance(part, discord.FileComponent) for part in parts)


def redrawn(message: discord.Message) -> Message:
    """The message as it is, with its selects cleared and without any offer of a form."""
    view = ui.LayoutView.from_message(message, timeout=None)
    for item in view.children:
        if item.id == _OFFER:
            view.remove_item(item)
    for item in view.walk_children():
        if isinstance(item, ui.Select):
            item.id = _new_select_id()
    return Message(finished(view), [], discord.AllowedMentions.none(), is_copy=True)


def with_offer(message: discord.Message, opens_form: Button, packer: ControlPacker) -> Message | None:
    """The message with this button under it, in place of any earlier offer. None if it has no room."""
    again = redrawn(message)
    try:
        again.view.add_item(ui.ActionRow(_button(opens_form, packer), id=_OFFER))
    except ValueError:
        return None
    return again


def greyed_out(message: discord.Message, custom_id: str) -> Message:
    """The message with the row that holds this control disabled."""
    view = redrawn(message).view
    controls = [item for item in view.walk_children() if isinstance(item, ui.Button | ui.Select)]
    rows = [item.parent for item in controls if item.custom_id == custom_id]
    for item in controls:
        item.disabled = item.disabled or any(item.parent is row for row in rows)
    return Message(finished(view), [], discord.AllowedMentions.none(), is_copy=True)


def _item(block: Block, packer: ControlPacker) -> ui.Item[Any]:
    match block:
        case Row(buttons):
            return ui.ActionRow(*(_button(button, packer) for button in buttons))
        case Select(placeholder, control, options, most, least):
            menu = select(packer.pack(control), options, least, most, packer)
            menu.placeholder = shorten(placeholder, 150)
            menu.id = _new_select_id()
            return ui.ActionRow(menu)
        case Section(text, Thumbnail(url, alt)):
            return ui.Section(unbroken(escape(text)), accessory=ui.Thumbnail(url, description=shorten(alt, 256)))
        case Section(text, Button() as button):
            return ui.Section(unbroken(escape(text)), accessory=_button(button, packer))
        case Section(text, File(name, _, alt)):
            return _item(Section(text, Thumbnail(f"attachment://{name}", alt)), packer)
        case Section(text, _):
            return ui.TextDisplay(unbroken(escape(text)))
        case File(name, _, ""):
            return ui.File(f"attachment://{name}")
        case File(name, _, alt):
            return ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{name}", description=shorten(alt, 256)))
        case _:
            return ui.Separator()


def _button(button: Button, packer: ControlPacker) -> ui.Button[Any]:
    label, custom_id = shorten(button.label, 80), packer.pack(button.control)
    return ui.Button(label=label, custom_id=custom_id, style=_STYLES[button.style], disabled=button.disabled)


def select(custom_id: str, options: Sequence[Option], least: int, most: int, packer: ControlPacker) -> ui.Select[Any]:
    """A select without what Discord refuses: a value that is repeated, and more options chosen than may be."""
    distinct: dict[str, Option] = {}
    for option in options:
        distinct.setdefault(option.value, option)
    most = min(most, len(distinct))
    chosen = [value for value, option in distinct.items() if option.chosen][:most]
    listed = [
        discord.SelectOption(
            label=shorten(option.label or value, 100),
            value=packer.pack_value(value),
            description=shorten(option.hint, 100) or None,
            default=value in chosen,
        )
        for value, option in distinct.items()
    ]
    return ui.Select(
        custom_id=custom_id, options=listed, min_values=min(least, most), max_values=most, required=least > 0
    )

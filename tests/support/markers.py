"""Planting a distinct marker in every text option and form field that the bot offers, and finding them again."""

import gzip
import random
import re
from collections import Counter
from dataclasses import dataclass

from discord import AppCommandOptionType as OptionType

from tests.support.explorer import Explorer, pressables

_MARKER = re.compile("zq[b-z]{8}")
# The ways to write a marker where a field wants more than a word, by the field's name.
_SHAPES = {"expression": "d20 # {}", "portrait": "https://{}.example/a.png", "enemies": "{} 4"}
# These would replace the campaign, its GMs or the data under test. Their previews are fetched and never confirmed.
DESTRUCTIVE = re.compile(r"/campaign (create|delete|import|move|gm|list)|/privacy delete")
# The commands that make what others need come first, and those that take it away last.
_FIRST = re.compile("start|add|npc|enemy|save|nearby")
_LAST = re.compile(r"\b(end|remove|delete|retire|forget|forfeit|resolve|undo|away|lend|hand|cancel|stop)\b")
_LABELS_FOR_A_CODE = 6
_TRIES = 3
# As the field aimed at, it stands for all those of a form whose example or value is not a number.
_ALL_WORDS = object()


def markers_in(*texts):
    """Whatever their letter case."""
    return set(_MARKER.findall(" ".join(texts).lower()))


def shown_by(step):
    """The markers in all that a step showed its own user: reply, form, suggestions and files."""
    files = (gzip.decompress(data) if name.endswith(".gz") else data for name, data in step.files)
    return markers_in(*step.texts, *step.suggestions, *(data.decode(errors="replace") for data in files))


@dataclass(frozen=True)
class Planting:
    """Who typed a marker, and in which field of which command or form."""

    user: int
    action: str
    name: str

    @property
    def field(self):
        return f"{self.action} {self.name}"


class Planter:
    """Uses every command and presses every control that turns up, typing markers or only what is suggested.

    `after(step)` is awaited after each interaction.
    """

    def __init__(self, table, system, after):
        self.explorer = Explorer(table, system, 0, self._text, trust=0)
        self.planted, self.fields, self._refusals = {}, set(), Counter()
        self._after, self._random = after, random.Random(0)
        self._aim, self._typing, self._pressed, self._labels = None, False, set(), Counter()

    @property
    def paths(self):
        return sorted(self.explorer.commands, key=lambda path: (bool(_LAST.search(path)), not _FIRST.search(path)))

    async def plant(self, seat, path, fixed=None, *, press=True):
        """Uses a command once for each of its text options. A refusal gets one more try, with other options filled.

        An optional one that many commands share, such as `character`, is given up once it has only ever been refused.
        """
        self._typing = True
        options = {each.display_name: each for each in self.explorer.commands[path].parameters}
        texts = [name for name, each in options.items() if each.type is OptionType.string and not each.choices]
        self.fields.update(f"{path} {name}" for name in texts)
        fixed = ({"new": True} if "new" in options else {}) | (fixed or {})
        for name in [name for name in texts if self._refusals[name, options[name].description] < _TRIES] or [None]:
            step = await self._command(seat, path, fixed, name)
            if "Only a GM" in " ".join(step.texts):
                break
            if name and not step.went_through and options[name].required and len(options) > 1:
                step = await self._command(seat, path, fixed, name, optional=0.6)
            if name and not options[name].required:
                self._refusals[name, options[name].description] += -100 if step.went_through else 1
            if press and not DESTRUCTIVE.match(path):
                await self.press_new(seat, step.controls)
        self._typing = False

    async def use(self, seat, path, fixed=None, *, press=True):
        """Uses a command with no marker, taking suggestions where it needs something."""
        step = await self._command(seat, path, fixed or {}, None)
        if press and not DESTRUCTIVE.match(path):
            await self.press_new(seat, step.controls)
        return step

    async def plant_by_controls(self, seat):
        """Presses what is new to this user on the channel's public messages, such as the scene's card."""
        self._typing = True
        await self.press_new(seat, [c for c in self.explorer.controls(seat) if not c.message.ephemeral])
        self._typing = False

    def forget_presses(self):
        self._pressed.clear()
        self._labels.clear()

    async def press_new(self, seat, controls):
        """Presses each kind of control that this user has not, then what that brings up, and sends any form."""
        for drawn in controls:
            kind = seat.id, drawn.code
            label = "" if markers_in(drawn.label) else re.sub("[0-9]", "", drawn.label)
            most = _LABELS_FOR_A_CODE if self._typing else 1
            if (*kind, label) in self._pressed or self._labels[kind] >= most or _LAST.search(drawn.code):
                continue
            if not (control := self._as_it_is_now(seat, drawn)):
                continue
            self._pressed.add((*kind, label))
            self._labels[kind] += 1
            step = await self._note(await self.explorer.press(seat, control))
            if step.opened_form and self._typing:
                step = await self._send(seat, control, step)
            await self.press_new(seat, step.controls)

    async def _send(self, seat, control, opened):
        """Sends the form with markers in all its fields or, if that is refused, in one at a time."""
        texts = [name for name, part in opened.reply.form.items() if "options" not in part]
        for name in (_ALL_WORDS, *texts) if len(texts) > 1 else texts or [None]:
            if opened is None:
                if not (control := self._as_it_is_now(seat, control)):
                    break
                opened = await self._note(await self.explorer.press(seat, control))
                if not opened.opened_form:
                    break
            self._aim = name
            sent, opened = await self._note(await self.explorer.submit(opened)), None
            if name is _ALL_WORDS and sent.went_through:
                break
        return sent

    def _as_it_is_now(self, seat, control):
        """The control on its message as last redrawn, or None if it has gone."""
        held = self.explorer.table.env.backend.messages[seat.channel.id]
        key = control.message.handle.id
        now = pressables(self.explorer.table.shown(seat.channel, key)) if key in held else ()
        return next((each for each in now if (each.code, each.label) == (control.code, control.label)), None)

    async def _command(self, seat, path, fixed, aim, optional=0):
        self._aim = aim
        aimed = {aim: self._marker(seat, path, aim)} if aim else {}
        step = await self._note(await self.explorer.command(seat, path, fixed | aimed, optional=optional))
        if step.opened_form and self._typing:
            self._aim = _ALL_WORDS
            step = await self._note(await self.explorer.submit(step))
        return step

    async def _note(self, step):
        await self._after(step)
        return step

    def _text(self, blank):
        if self._typing and not blank.action.startswith("/"):
            self.fields.add(f"{blank.action} {blank.name}")
        takes_words = not (blank.default or blank.example)[:1].isdigit()
        if self._typing and (blank.name == self._aim or (self._aim is _ALL_WORDS and takes_words)):
            return self._marker(blank.seat, blank.action, blank.name)
        if blank.suggested:
            marked = [value for value in blank.suggested if markers_in(value)]
            return self._random.choice(marked or blank.suggested)
        if blank.default or not blank.required:
            return None
        if blank.example[:1].isdigit():
            return re.match("[0-9]+", blank.example)[0]
        return self._marker(blank.seat, blank.action, blank.name) if self._typing else "d20"

    def _marker(self, seat, action, name):
        marker = "zq" + "".join(self._random.choices("bcdfghjklmnprstvwxy", k=8))
        self.planted[marker] = Planting(seat.id, action, name)
        return _SHAPES.get(name, "{}").format(marker.capitalize())

"""Planting a distinct marker in every text option and form field that the bot offers, and finding them again."""

import gzip
import random
import re
from collections import Counter
from dataclasses import dataclass
from functools import partial
from itertools import chain

from sqlalchemy import select

from scenekeeper.store.tables import campaigns, entities, events
from tests.support.explorer import Explorer, pressables
from tests.support.text_fields import Tally, form_code, text_inputs, text_options

_MARKER = re.compile("zq[b-z]{8}")
# The ways to write a marker where a field wants more than a word, by the field's name.
_SHAPES = {"expression": "d20 # {}", "portrait": "https://{}.example/a.png", "enemies": "{} 4"}
# These would replace the campaign, its GMs or the data under test. Their previews are fetched and never confirmed.
DESTRUCTIVE = re.compile(r"/campaign (create|delete|import|move|gm|list)|/privacy delete")
# The commands that make what others need come first, and those that take it away last.
_FIRST = re.compile("start|add|npc|enemy|save|nearby")
_LAST = re.compile(r"\b(end|remove|delete|retire|forget|forfeit|resolve|undo|away|lend|hand|cancel|stop)\b")
_LABELS_FOR_A_CODE = 6
# How often one user's use of a command may fail for some other cause than its marker.
_TRIES = 4
# How often a form's field is tried alone, with other picks in the form's selects.
_PICKS = 6
# Not what only undo or a posted button keeps, which nobody can read.
_READABLE = select(campaigns.c.name).union_all(
    *(select(kept.c.body).where(kept.c.body.icontains("zq")) for kept in (entities, events))
)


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
        self.commands = self.explorer.commands
        self.planted, self.tally = {}, Tally(self.commands)
        self._after, self._random = after, random.Random(0)
        self._typing, self._pressed, self._labels, self._turns = False, set(), Counter(), Counter()
        # The fields that the next step is to mark, and the markers that it has been given.
        self._aims, self._marked = (), {}

    @property
    def paths(self):
        return sorted(self.commands, key=lambda path: (bool(_LAST.search(path)), not _FIRST.search(path)))

    def unsettled(self, path):
        """The command's text options that have neither stored a marker nor been refused for one."""
        return [name for name in text_options(self.commands[path]) if self.tally.is_open(f"{path} {name}")]

    async def plant(self, seat, path, fixed=None, *, press=True):
        """Sends a marker to each unsettled option of a command, or else uses it once, with markers where they fit.

        When it is refused for some other cause, it tries other values in the other options.
        """
        self._typing = True
        options = {each.display_name: each for each in self.commands[path].parameters}
        fixed = ({"new": True} if "new" in options else {}) | (fixed or {})
        free = self._known_to_be_free(path, fixed)
        aims = sorted((name for name in self.unsettled(path) if name not in fixed), key=free.__contains__)
        kept, failures = {}, 0
        for aim in aims or [None]:
            field, attempts = f"{path} {aim}", 0
            while not self.tally.is_settled(field) and (failures < _TRIES or not attempts):
                optional = 0.4 if attempts > 2 else 0
                chosen = kept | await self._actor(seat, path, aim, options, failures) | fixed
                step = await self._command(seat, path, chosen, {aim} if failures else {aim, *free}, optional)
                attempts += 1
                if press and not DESTRUCTIVE.match(path):
                    await self.press_new(seat, step.controls)
                said = " ".join(step.texts)
                if "belongs to another game" in said and not failures:
                    self.tally.fields -= {f"{path} {name}" for name in options}
                if ("Only a GM" in said or "belongs to another game" in said) and not optional:
                    self._typing = False
                    return
                if aim is None or (step.went_through and self.tally.is_settled(field)) or field in self.tally.blamed:
                    kept = {name: value for name, value in step.given.items() if self._is_reusable(step, name)}
                    break
                kept, failures = {}, failures + 1
        self._typing = False

    def _known_to_be_free(self, path, fixed):
        """The options, such as `say`, that have stored a marker here or under the same description elsewhere."""
        stored = (field.rpartition(" ") for field in self.tally.stored if field.startswith("/"))
        known = {
            (name, option.description)
            for where, _, name in stored
            if (option := text_options(self.commands[where]).get(name)) and not option.autocomplete
        }
        options = text_options(self.commands[path])
        return {name for name, option in options.items() if (name, option.description) in known and name not in fixed}

    async def _actor(self, seat, path, aim, options, failures):
        """The option by which a GM, who has no character, acts for each of the players' in turn."""
        table = self.explorer.table
        if seat.id != table.gm.id or aim == "character" or "character" not in options or not failures:
            return {}
        names = [name for name in await seat.suggest(path[1:], "character") if not markers_in(name)]
        return {"character": self._in_turn((path, "character"), names)} if names else {}

    def _is_reusable(self, step, name):
        """Whether an option's value can serve again: it was a suggestion, and the action did not use it up."""
        return not step.went_through and step.given[name] in step.suggestions

    def _in_turn(self, key, values):
        self._turns[key] += 1
        return values[(self._turns[key] - 1) % len(values)]

    async def use(self, seat, path, fixed=None, *, press=True):
        """Uses a command with no marker, taking suggestions where it needs something."""
        step = await self._command(seat, path, fixed or {})
        if press and not DESTRUCTIVE.match(path):
            await self.press_new(seat, step.controls)
        return step

    async def type_in(self, seat, path, name, fixed):
        """Uses a command once, with a marker in that option."""
        return await self._command(seat, path, fixed, {name})

    async def fill_in(self, seat, path, fixed):
        """Sends markers to the form that a command opens when it is given just these options."""
        self._typing = True
        await self._command(seat, path, fixed)
        self._typing = False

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
            is_known = (*kind, label) in self._pressed or self._labels[kind] >= most
            # What was typed waits behind this button, where dice may be thrown at the table.
            if (is_known and not (self._typing and label == "Roll for me")) or _LAST.search(drawn.code):
                continue
            if not (control := self._as_it_is_now(seat, drawn)):
                continue
            self._pressed.add((*kind, label))
            self._labels[kind] += 1
            step = await self._note(await self.explorer.press(seat, control))
            if step.opened_form and self._typing:
                step = await self._send(step, partial(self._press_again, seat, control))
            await self.press_new(seat, step.controls)

    async def _send(self, opened, reopen):
        """Sends a form with markers in its fields for words: with each field for numbers, together, and then alone.

        The fields for numbers come first because a form that has gone through may not open again.
        """
        self.tally.see_form(opened)
        sent, inputs = opened, text_inputs(opened)
        for aims in chain(self._aims_for(opened), [None]):
            if aims is None and (sent.went_through or not inputs):
                break
            if opened is None and not (opened := await self._reopened(reopen, sent)):
                break
            self._aims = aims or ()
            sent, opened = await self._note(await self.explorer.submit(opened)), None
        return sent

    def _aims_for(self, opened):
        """The fields to mark in each sending of a form, given what has come of the sendings before it."""
        code, inputs = form_code(opened), text_inputs(opened)
        words = [name for name, part in inputs.items() if not _is_number(part.get("value") or part.get("placeholder"))]

        def unblamed():
            return [name for name in words if f"{code} {name}" not in self.tally.blamed]

        yield from (
            [name, *unblamed()] for name in inputs if name not in words and f"{code} {name}" not in self.tally.sent
        )
        together = None
        while together != (together := unblamed()):
            yield together
        # A form's selects are picked at random, and another pick may go through.
        for _ in range(_PICKS if len(opened.reply.form) > len(inputs) else len(words) > 1):
            yield from ([name] for name in inputs if f"{code} {name}" in self.tally.unexplained)

    async def _reopened(self, reopen, sent):
        for way in (reopen, partial(self._try_again, sent)):
            if (opened := await way()) and opened.opened_form:
                return opened
        return None

    async def _try_again(self, refused):
        """Opens a refused form again from its refusal."""
        again = next((control for control in refused.controls if control.label == "Try again"), None)
        return again and await self._note(await self.explorer.press(refused.seat, again))

    async def _press_again(self, seat, control):
        now = self._as_it_is_now(seat, control)
        return now and await self._note(await self.explorer.press(seat, now))

    def _as_it_is_now(self, seat, control):
        """The control on its message as last redrawn, or None if it has gone."""
        held = self.explorer.table.env.backend.messages[seat.channel.id]
        key = control.message.handle.id
        now = pressables(self.explorer.table.shown(seat.channel, key)) if key in held else ()
        return next((each for each in now if (each.code, each.label) == (control.code, control.label)), None)

    async def _command(self, seat, path, fixed, aims=(), optional=0):
        async def use():
            aimed = {name: self._mark(seat, path, name) for name in sorted(set(aims) - {None})}
            return await self._note(await self.explorer.command(seat, path, fixed | aimed, optional=optional))

        step = await use()
        return await self._send(step, use) if step.opened_form and self._typing else step

    async def _note(self, step):
        marked, self._marked, self._aims = self._marked, {}, ()
        self.tally.see(step, marked)
        if step.went_through and (marked or self._typing):
            self.tally.stored.update(self.planted[marker].field for marker in await self.readable())
        await self._after(step)
        return step

    async def readable(self):
        """The markers that are now in a campaign's name, entities or log."""
        return markers_in(*await self.explorer.table.services.database.read(lambda c: c.scalars(_READABLE).all()))

    def _text(self, blank):
        if blank.name in self._aims:
            return self._mark(blank.seat, blank.action, blank.name)
        if blank.suggested:
            marked_first = sorted(blank.suggested, key=lambda value: not markers_in(value))
            return self._in_turn((blank.seat.id, blank.action, blank.name), marked_first)
        is_in_form = not blank.action.startswith("/")
        if markers_in(blank.default) and f"{blank.action} {blank.name}" in self.tally.blamed:
            return ""
        if blank.default or not (blank.required or (is_in_form and self._typing and _is_number(blank.example))):
            return None
        if _is_number(blank.example):
            return re.match("[0-9]+", blank.example)[0]
        return self._mark(blank.seat, blank.action, blank.name) if self._typing else "d20"

    def _mark(self, seat, action, name):
        self._marked[name] = marker = self.marker(seat, action, name).lower()
        return _SHAPES.get(name, "{}").format(marker.capitalize())

    def marker(self, seat, action, name):
        """A new marker, for this user to write in that field."""
        marker = "zq" + "".join(self._random.choices("bcdfghjklmnprstvwxy", k=8))
        self.planted[marker] = Planting(seat.id, action, name)
        return marker.capitalize()


def _is_number(text):
    return (text or "")[:1].isdigit()

"""A seeded driver that uses whatever commands, controls and forms the bot offers, and names none of them."""

import random
import re
from dataclasses import dataclass, field
from itertools import count

from discord import AppCommandOptionType as OptionType
from discord import app_commands
from simcord.results import ResponseMessage

from scenekeeper.respond.commands import COMMANDS
from scenekeeper.respond.traffic import RateLimit
from scenekeeper_rules.core.dice import SeededDice
from tests.support.messages import FILE_UPLOAD, Reply, Shown, pick, walk
from tests.support.pictures import BLUE, GREEN, RED, picture
from tests.support.table import Seat

_BUTTON, _SELECT = 2, 3
_WORDING = ("content", "title", "label", "description", "placeholder", "value")
_NUMBERS = (1, 1, 1, 2, 2, 3, 3, 4, 5, 5, 6, 8, 10, 12, 20, 0, -1, 1000)


@dataclass(frozen=True)
class Blank:
    """An option or a form's field that takes typed text or a file."""

    seat: Seat
    # A command as "/path", or the code of the form's control.
    action: str
    name: str
    required: bool
    # What a form's field holds already, and the example that it shows.
    default: str = ""
    example: str = ""
    # What autocomplete offered for an option.
    suggested: tuple[str, ...] = ()


@dataclass(frozen=True)
class Pressable:
    """An enabled button or select, and the message that it is on."""

    message: Shown
    part: dict

    @property
    def custom_id(self):
        return self.part["custom_id"]

    @property
    def code(self):
        return _code(self.custom_id)

    @property
    def label(self):
        return self.part.get("label") or self.part.get("placeholder", "")


@dataclass
class Step:
    """One interaction, and all that it showed at the time."""

    seat: Seat
    # A command as "/path", or a control's code.
    action: str
    # The options, the picks or the form's answers.
    given: dict
    # As the bot's metrics name it: done, refused, error, undelivered or database_down.
    outcome: str = "unanswered"
    reply: Reply | None = None
    # The names and values that autocomplete offered on the way.
    suggestions: list[str] = field(default_factory=list)
    # All the wording of the reply and of any form that it opened, labels and options included.
    texts: list[str] = field(default_factory=list)
    # The reply's attachments, as (name, bytes).
    files: list[tuple[str, bytes]] = field(default_factory=list)
    # Every message that it posted or edited, in any channel, scene cards included.
    posted: list[Shown] = field(default_factory=list)

    @property
    def went_through(self):
        return self.outcome == "done"

    @property
    def opened_form(self):
        return bool(self.reply and self.reply.result.modal)

    @property
    def controls(self):
        """What can be pressed in the reply."""
        return [found for message in (self.reply.messages if self.reply else ()) for found in pressables(message)]

    def __str__(self):
        given = {name: _brief(value) for name, value in self.given.items()}
        said = " / ".join(self.texts).replace("\n", " ")
        who = f"{self.seat.member.name} in #{self.seat.channel.name}"
        return f"{who}: {self.action} {given} -> {self.outcome}: {said:.240}"


class Explorer:
    """Plays at a table in one game. The same seed gives the same choices and the same dice.

    `text(blank)` gives what is typed in a blank, and `file(blank)` an upload as (name, bytes). None from `text` leaves
    the blank as it is. An option with suggestions takes one of them with the chance `trust`, and else asks `text`.
    """

    def __init__(self, table, system, seed, text, file=None, *, trust=0.9):
        self.table, self.system, self.random = table, system, random.Random(seed)
        self.text, self.file, self.trust = text, file or self._any_download, trust
        self.seats = [table.gm, table.ana, table.bo, table.cy]
        self.steps = []
        found = (each for each in table.env.bot.tree.walk_commands() if isinstance(each, app_commands.Command))
        self._tree = dict(sorted((f"/{each.qualified_name}", each) for each in found))
        # Those of the bot's commands that this game can use, by "/path".
        self.commands = {path: each for path, each in self._tree.items() if _is_for(system, COMMANDS[path[1:]])}
        self._outcome, self._drawn = "unanswered", {}
        services = table.services
        services.house.dice = lambda *_: SeededDice(str(seed).encode(), len(self.steps))
        services.traffic.observe = self._observe
        # It is faster than any person, and whether it met the rate limits would depend on the machine.
        services.traffic.objection = lambda _: None
        services.traffic.keystrokes = RateLimit(count().__next__)
        self._changed_messages()

    def controls(self, seat):
        """All that this seat can press in its channel, newest first, however stale."""
        held = self.table.env.backend.messages.get(seat.channel.id, {})
        self._changed_messages()
        return [
            found
            for key in sorted(held, reverse=True)
            if held[key].visible_to(seat.id)
            for found in self._drawn[key][1]
        ]

    async def command(self, seat, path, fixed=None, *, optional=0.25):
        """Uses a command with the `fixed` options. It fills the required ones, and each other by the chance `optional`.

        An option that is fixed at None is left out.
        """
        step, fixed = Step(seat, path, {}), fixed or {}
        # The fixed ones go first, since what is suggested for the rest may depend on them.
        for option in sorted(self._tree[path].parameters, key=lambda option: option.display_name not in fixed):
            name = option.display_name
            if name in fixed:
                value = fixed[name]
            elif option.required or self.random.random() < optional:
                value = await self._option(step, option)
            else:
                continue
            if value is not None:
                step.given[name] = value.member if isinstance(value, Seat) else value
        return await self.take(step, seat.member.slash(seat.channel, path[1:], **step.given))

    async def press(self, seat, control, values=None):
        """Clicks a button, or picks these values or random ones in a select."""
        step, handle = Step(seat, control.code, {"pressed": control.label}), control.message.handle
        if control.part["type"] == _BUTTON:
            return await self.take(step, seat.member.click(handle, custom_id=control.custom_id))
        step.given["picked"] = values = values or self._picks(control.part, at_least=1)
        return await self.take(step, pick(seat.member, control.message, control.custom_id, values))

    async def submit(self, opened):
        """Fills in and sends the form that a step opened."""
        seat, result = opened.seat, opened.reply.result
        step = Step(seat, _code(result.modal["custom_id"]), {})
        for name, part in opened.reply.form.items():
            if part["type"] == FILE_UPLOAD:
                if part.get("required", True) or self.random.random() < 0.3:
                    step.given[name] = self._upload(Blank(seat, step.action, name, part.get("required", True)))
            elif value := self._picks(part) if "options" in part else self._typed(step, name, part):
                step.given[name] = value
        return await self.take(step, seat.member.submit_modal(result, step.given))

    async def finish(self, step):
        """The step, followed by the sending of the form that it opened, if it opened one."""
        return [step, await self.submit(step)] if step.opened_form else [step]

    async def _option(self, step, option):
        if option.choices:
            return self.random.choice(option.choices).value
        match option.type:
            case OptionType.boolean:
                return self.random.random() < 0.6
            case OptionType.integer | OptionType.number:
                if (stated := re.search(r"(-?\d+) to (\d+)", option.description)) and self.random.random() < self.trust:
                    return self.random.randint(*map(int, stated.groups()))
                number = self.random.choice(_NUMBERS)
                least, most = (number if limit is None else limit for limit in (option.min_value, option.max_value))
                return least if number < least else min(number, most)
            case OptionType.user:
                return self.random.choice(self.seats)
            case OptionType.attachment:
                return self._upload(Blank(step.seat, step.action, option.display_name, option.required))
            case OptionType.string:
                return await self._string(step, option)
        raise NotImplementedError(f"{step.action} has an option of the type {option.type.name}")

    def _upload(self, blank):
        return picture(self.random.choice((RED, GREEN, BLUE))) if blank.name == "picture" else self.file(blank)

    async def _string(self, step, option):
        seat, name, offered = step.seat, option.display_name, []
        if option.autocomplete:
            typed = {key: value for key, value in step.given.items() if not isinstance(value, tuple)}
            offered = await seat.member.autocomplete(seat.channel, step.action[1:], name, "", **typed)
            step.suggestions += [choice[key] for choice in offered for key in ("name", "value")]
        suggested = tuple(choice["value"] for choice in offered)
        if suggested and self.random.random() < self.trust:
            return self.random.choice(suggested)
        text = self.text(Blank(seat, step.action, name, option.required, suggested=suggested))
        if not text and option.required:
            return self.random.choice(suggested or ("1",))
        return text[: option.max_value or 6000] if text else None

    def _typed(self, step, name, part):
        default, example, required = part.get("value") or "", part.get("placeholder") or "", part.get("required", True)
        text = self.text(Blank(step.seat, step.action, name, required, default, example))
        return ((default if text is None else text) or ("1" if required else ""))[: part.get("max_length") or 4000]

    def _picks(self, select, at_least=0):
        values = [option["value"] for option in select["options"]]
        chosen = [option["value"] for option in select["options"] if option.get("default")]
        least, most = max(select.get("min_values", 1), at_least), select.get("max_values", 1)
        if chosen and least <= len(chosen) and not at_least and self.random.random() < 0.5:
            return chosen
        return self.random.sample(values, min(most, len(values), least + self.random.choice((0, 0, 1, 1, 2))))

    def _any_download(self, _):
        return self.random.choice([file for step in self.steps for file in step.files] or [("empty.json", b"{}")])

    async def take(self, step, interaction):
        """Awaits the interaction, and fills in the step with what it showed. Every step goes through here."""
        self.steps.append(step)
        self._outcome = "unanswered"
        result = await interaction
        step.posted = self._changed_messages()
        if isinstance(result, Reply) or result.acknowledged:
            step.outcome, step.reply = self._outcome, result if isinstance(result, Reply) else Reply(result)
            sent, modal = (*step.reply.messages, *step.reply.ping_lines), step.reply.result.modal
            step.texts = [text for message in sent for text in wording(message)] + _wording([modal] if modal else [])
            attached = (file for message in step.reply.messages for file in message.attachments)
            step.files = [(file.filename, await file.read()) for file in attached]
        return step

    def _observe(self, _kind, outcome, _seconds):
        self._outcome = outcome

    def _changed_messages(self):
        """The messages that are new or edited since this was last asked."""
        env, changed = self.table.env, []
        for held in env.backend.messages.values():
            for key, message in held.items():
                drawn = message.content, message.components
                if key not in self._drawn or self._drawn[key][0] != drawn:
                    changed.append(shown := Shown(ResponseMessage(env, message)))
                    self._drawn[key] = drawn, pressables(shown)
        return changed


def pressables(message):
    parts = message.parts(_BUTTON, _SELECT)
    return [Pressable(message, part) for part in parts if "custom_id" in part and not part.get("disabled")]


def wording(message):
    """Every text in a message: its body, its labels, and its options with their values."""
    return _wording([{"content": message.handle.content}, *message.handle.components])


def _wording(components):
    parts = (each for part in walk(components) for each in (part, *part.get("options", ())))
    return [part[key].replace("\xa0", " ") for part in parts for key in _WORDING if part.get(key)]


def _is_for(system, command):
    return command.game in (None, system) and not command.callback.__module__.startswith("tests.")


def _code(custom_id):
    return custom_id.split(":")[1]


def _brief(value):
    """A given value for a line of a report: a member or a file by its name, and long text cut short."""
    value = value[0] if isinstance(value, tuple) else getattr(value, "name", value)
    return value[:60] if isinstance(value, str) else value

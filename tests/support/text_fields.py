"""The text options and form fields that the bot offers, and what each has done with the markers sent to it."""

from collections import defaultdict

from discord import AppCommandOptionType as OptionType
from discord import ComponentType


def text_options(command):
    """A command's options that take typed text, by name."""
    typed = (each for each in command.parameters if each.type is OptionType.string and not each.choices)
    return {each.display_name: each for each in typed}


def text_inputs(opened):
    """The fields that take typed text in the form that a step opened, by name."""
    return {name: part for name, part in opened.reply.form.items() if part["type"] == ComponentType.text_input.value}


def form_code(opened):
    return opened.reply.result.modal["custom_id"].split(":")[1]


class Tally:
    """What has come of each field, which is named as "/path option" or "form's code field"."""

    def __init__(self, commands):
        self.fields = {f"{path} {name}" for path, command in commands.items() for name in text_options(command)}
        # The steps that sent each one a marker.
        self.sent = defaultdict(list)
        self.stored = set()
        # Those whose marker a refusal quoted as its cause.
        self.blamed = set()
        self._took_a_marker, self._took_a_valid_value = set(), set()

    def see_form(self, opened):
        self.fields.update(f"{form_code(opened)} {name}" for name in text_inputs(opened))

    def see(self, step, marked):
        """Takes in a step that had a new marker in each of the fields named in `marked`."""
        said = " ".join(step.texts).lower()
        quoted = [name for name, marker in marked.items() if marker[: len(step.given[name])] in said]
        for name in marked:
            self.sent[f"{step.action} {name}"].append(step)
        if step.outcome == "refused" and len(quoted) == 1:
            self.blamed.add(f"{step.action} {quoted[0]}")
        if step.went_through:
            for name in step.given:
                (self._took_a_marker if name in marked else self._took_a_valid_value).add(f"{step.action} {name}")

    def is_settled(self, field):
        return field in self.stored or field in self.blamed

    def is_open(self, field):
        return field in self.fields and not self.is_settled(field)

    @property
    def unexplained(self):
        """The fields that have neither stored a marker nor shown that they refuse free text."""
        return self.fields - self.stored - self.blamed - (self._took_a_valid_value - self._took_a_marker)

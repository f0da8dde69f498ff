"""Writes the manual's command reference from the command tree: `python -m tools.reference`."""

from pathlib import Path

from discord import AppCommandOptionType, app_commands

from scenekeeper.games import load_games
from scenekeeper.respond.commands import COMMANDS
from scenekeeper.respond.menus import MENUS
from tools.release.bot import loaded_bot

PAGE = Path(__file__).parents[1] / "docs/commands.md"
OPENING = """\
# Commands

This page is made from the bot's own command tree by `python -m tools.reference`.

An option in brackets can be left out. Names match whatever their case, accents or spacing. These options mean the same
wherever they appear:

| Option | Meaning |
| --- | --- |
"""
COMMON = {
    "character": "Who it is for, if not your active character: one of your own or lent to you, or for a GM anyone",
    "mode": "`advantage` or `disadvantage`",
    "dice": "The faces of dice thrown at the table, in order, like `6 3`. It needs the setting `table-dice`",
    "say": "What your character says or does, which stands above the roll",
    "public": "Shows the answer to the whole table, without anyone's secrets",
}
TYPES = {
    AppCommandOptionType.integer: "whole number",
    AppCommandOptionType.number: "number",
    AppCommandOptionType.boolean: "true or false",
    AppCommandOptionType.user: "member",
    AppCommandOptionType.attachment: "file",
}


def row(command):
    usage = " ".join([f"/{command.qualified_name}", *(option(parameter) for parameter in command.parameters)])
    notes = [note(parameter) for parameter in command.parameters if parameter.required or parameter.name not in COMMON]
    return f"| `{usage}` | {'<br>'.join([command.description, *notes])} |".replace("\\", "\\\\")


def option(parameter):
    return parameter.display_name if parameter.required else f"[{parameter.display_name}]"


def note(parameter):
    takes = ", ".join(f"`{choice.value}`" for choice in parameter.choices) or TYPES.get(parameter.type)
    return f"`{parameter.display_name}`: {parameter.description}" + (f" ({takes})" if takes else "")


def reference(tree):
    commands = [command for command in tree.walk_commands() if isinstance(command, app_commands.Command)]
    page = OPENING + "".join(f"| `{name}` | {meaning} |\n" for name, meaning in COMMON.items())
    for key, title in [(None, "Every game"), *((game.rules.key, game.rules.title) for game in load_games())]:
        own = sorted((c for c in commands if COMMANDS[c.qualified_name].game == key), key=lambda c: c.qualified_name)
        page += f"\n## {title}\n\n| Command | Does |\n| --- | --- |\n" + "".join(f"{row(c)}\n" for c in own)
    page += (
        "\n## Menus\n\nThese are under Apps on a message's or a member's menu.\n\n| Command | Does |\n| --- | --- |\n"
    )
    return page + "".join(f"| **{menu.name}** | {menu.description} |\n" for menu in MENUS.values())


if __name__ == "__main__":
    PAGE.write_text(reference(loaded_bot().tree), encoding="utf-8", newline="\n")

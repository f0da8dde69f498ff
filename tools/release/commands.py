"""The slash commands as Discord is told of them, each with its options in order."""

from discord import AppCommandOptionType

from tools.release.bot import loaded_bot

NESTED = (AppCommandOptionType.subcommand.value, AppCommandOptionType.subcommand_group.value)


def record():
    tree = loaded_bot().tree
    return dict(sorted(pair for command in tree.get_commands() for pair in flattened(command.to_dict(tree))))


def flattened(payload, above=""):
    path, options = above + payload["name"], payload.get("options", [])
    if any(option["type"] in NESTED for option in options):
        for command in options:
            yield from flattened(command, f"{path} ")
    else:
        yield path, [describe(option) for option in options]


def describe(option):
    return {
        "name": option["name"],
        "type": AppCommandOptionType(option["type"]).name,
        "required": option.get("required", False),
        "choices": [choice["value"] for choice in option.get("choices", ())],
        "autocomplete": option.get("autocomplete", False),
    }

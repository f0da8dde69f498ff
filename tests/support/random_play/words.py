"""What the random player types: mostly what a field's name or example calls for, and now and then something awkward."""

_NAMES = ("Wren", "Old Tam", "Rope", "Lantern", "Guard", "the loose tile", "Zoë", "Salt, Iron", "Mira", "A red door")
_AWKWARD = (
    *(
        "**bold** _and_ `code`",
        "@everyone <@1>",
        "[a](https://example.com)",
        "# 1. > -",
        "火の玉 🎲",
        "\u200b",
        ",",
        "~",
    ),
    *(
        "0",
        "-1",
        "1e9",
        "99999999999999999999",
        "²",
        "long " * 19,
        "longer " * 300,
        "one\ntwo",
        "{0} %s \\",
        "Everyone",
    ),
)
_NUMBERS = ("1", "1", "2", "2", "3", "4", "5", "8", "12", "+1", "-1", "0")
_DICE = ("2d6", "1d20+5", "4d6kh3", "d8", "3d6!", "2d6 # for luck", "1d20 adv", "2d6 vs 1d12")
_FOR_NAME = {
    **dict.fromkeys(("amount", "buffer", "count", "days", "dc", "defense", "difficulty", "extra"), _NUMBERS),
    **dict.fromkeys(("hours", "minutes", "modifier", "money", "number", "time", "value"), _NUMBERS),
    **dict.fromkeys(("expression", "damage"), _DICE),
    **dict.fromkeys(("dice", "faces"), ("3", "6 2", "1 4", "2 5 3")),
}


def typed(chance, blank):
    """Text for a blank, or None to leave it as it is."""
    if blank.name == "dice" and not blank.required and chance.random() < 0.95:
        return None
    if chance.random() < 0.05:
        return chance.choice(_AWKWARD)
    if blank.suggested and chance.random() < 0.6:
        return chance.choice(blank.suggested).lower()
    is_in_form = not blank.action.startswith("/")
    if is_in_form and (blank.default or not blank.required) and chance.random() < 0.5:
        return None
    if blank.example and chance.random() < 0.6:
        return blank.example.split(" or ")[0]
    holds_number = (blank.default or blank.example).lstrip("+-").isdecimal()
    return chance.choice(_NUMBERS if holds_number else _FOR_NAME.get(blank.name, _NAMES))

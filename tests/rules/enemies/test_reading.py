"""Numbers and abilities, as GMs type them."""

import random

import pytest

from scenekeeper_rules.core.dice import SeededDice
from scenekeeper_rules.core.moves.campaigns import change_setting
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.enemies.abilities import ability_line, parse_abilities, parse_ability, read_ability
from scenekeeper_rules.enemies.numbers import checked_numbers, numbers_text, read_numbers
from scenekeeper_rules.enemies.rules import enemy_rules
from tests.rules.enemies.support import GAMES, Shore


def reading(game, effect):
    table = Shore(game).seen
    return read_ability(table, parse_ability(table, f"Trick: {effect}"))


@pytest.mark.parametrize(
    ("game", "typed", "numbers"),
    [
        ("uune", "+20", {"difficulty": "20"}),
        ("uune", "- DIFFICULTY： １,０００.", {"difficulty": "1000"}),
        ("classic", "Defence = 0", {"defense": "0"}),
        ("classic", "Defense:", {}),
        ("ubs", "recurring, wits 14; 3 wounds", {"wounds": "3", "wits": "14", "recurring": "yes"}),
        ("ubs", "Stats: 8, 9, 10, 11, 12, Recurring: off", {"stat": "8 9 10 11 12", "recurring": "no"}),
        ("redage", "dc14, 9 HP, 1D8+1 damage", {"dc": "14", "health": "9", "damage": "d8+1"}),
        ("redage", "Hidden health: Yes\r\nattack RANGED", {"attack": "ranged", "hidden": "yes"}),
    ],
)
def test_numbers_are_read_however_they_are_typed(game, typed, numbers):
    assert read_numbers(Shore(game).seen, typed) == numbers


@pytest.mark.parametrize("game", GAMES)
def test_the_forms_own_text_reads_as_the_usual_numbers(game):
    table = Shore(game).seen
    assert read_numbers(table, numbers_text(table, {})) == enemy_rules(table).usual(table)


@pytest.mark.parametrize(
    ("game", "numbers", "named"),
    [
        ("uune", {"Difficulty": "hard"}, "Difficulty"),
        ("uune", {"Dificulty": "10"}, "Did you mean Difficulty"),
        ("classic", {"defense": "-1"}, "Defense"),
        ("ubs", {"wounds": "2"}, "Wounds are 1, 3 or 5"),
        ("ubs", {"stat": "31"}, "Stat"),
        ("redage", {"damage": "lots"}, "Damage"),
        ("redage", {"armored": "a bit"}, "Armored"),
        ("redage", {"health": "3", "hp": "4"}, "Health is given twice"),
        ("lantern", {"health": "3"}, "no numbers"),
    ],
)
def test_a_bad_number_is_refused_by_name(game, numbers, named):
    with pytest.raises(Refusal, match=named):
        checked_numbers(Shore(game).seen, numbers)


@pytest.mark.parametrize(
    "line",
    [
        "Boathook: 1 wound",
        "* Boathook — one Wound.",
        "Boathook - Deals a wound",
        "Boathook (1 wound)",
        "Boathook：１ wound",
    ],
)
def test_an_ability_is_read_however_it_is_typed(line):
    table = Shore("uune").seen
    ability = parse_ability(table, line)
    assert (ability.name, read_ability(table, ability).told) == ("Boathook", "It deals 1 wound. You pick the target.")
    assert parse_ability(table, ability_line(ability)) == ability


@pytest.mark.parametrize(
    ("game", "effect"),
    [
        ("uune", "1 wound if they are wet"),
        ("uune", "On a failed luck check, 1 wound"),
        ("uune", "disadvantage on their next roll"),
        ("uune", "disadvantage on Sight until the lamp is lit"),
        ("uune", "2d6 damage"),
        ("classic", "Escape"),
        ("classic", "Held for 3 minutes"),
        ("ubs", "Swift"),
        ("ubs", "disadvantage on Sight"),
        ("redage", "heals 2d6"),
        ("redage", "Dex save or Str save"),
        ("redage", "Dex check or 2d6 damage"),
    ],
)
def test_what_the_game_cannot_play_whole_is_only_said(game, effect):
    read = reading(game, effect)
    assert (list(read.effects), read.said) == ([], effect)


def test_story_and_effects_can_share_an_ability():
    read = reading("uune", "He lunges! 2 wounds and block Sword. Everyone makes a luck check")
    assert ([effect.aim for effect in read.effects], read.said) == (["chosen", "chosen", "everyone"], "He lunges!")


@pytest.mark.parametrize(
    ("game", "lines", "why"),
    [
        ("uune", ["Bite: 11 wounds"], "from 1 to 10"),
        ("uune", ["Bite: 1 wound", "bite: 2 wounds"], "Two abilities"),
        ("uune", [f"Bite {number}" for number in range(21)], "20 abilities"),
        ("uune", ["He bites " * 10], "needs a name"),
        ("classic", ["Bite: 6 stamina"], "from 1 to 5"),
        ("ubs", ["Bite: Swift check -6"], "from -5 to 5"),
        ("redage", ["Bite: Dex save DC 900"], "DC"),
        ("redage", ["Bite: melee attack, Dex save"], "parried or dodged"),
        ("redage", ["Bite: 0 damage"], "at least 1"),
    ],
)
def test_an_ability_that_cannot_be_played_is_refused(game, lines, why):
    with pytest.raises(Refusal, match=why):
        parse_abilities(Shore(game).seen, lines)


def test_an_ability_that_a_setting_has_since_ruled_out_says_so():
    shore = Shore("ubs").facing("Swift check -2")
    shore.do(change_setting, "edition", "0.01")
    assert "no GM's modifier" in read_ability(shore.seen, shore.page.abilities[0]).told
    with pytest.raises(Refusal, match="Edit it on Brack's page"):
        shore.use("Mira")


PHRASES = (
    "1 wound|two wounds|everyone|to all|disadvantage|on Sight|block|Sword|luck check|risk roll|with advantage|"
    "environment: Oil|2 stamina|Held|stunned 3|Battered x2|dead|Swift check|-2|roll Wits|1 hit to Brute|2d6|3 damage|"
    "Dex save|DC 14|spell|attack|Str check|1 shock|surprise|or|and|,|.|(|0|999999999|é|”"
)


@pytest.mark.parametrize("game", [*GAMES, "lantern"])
def test_any_mix_of_phrases_is_played_or_refused(game):
    chance, played = random.Random(16), 0
    for seed in range(400):
        try:
            shore = Shore(game).facing(" ".join(chance.choices(PHRASES.split("|"), k=chance.randint(1, 3))))
            played += len(shore.use(dice=SeededDice(b"shore", seed)).events) > 1
        except Refusal:
            pass
    assert played

"""Whatever is read from typed text is applied, and the reply says how it was read."""

import pytest

from scenekeeper_rules.core.moves import scenes, sheets
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.enemies.moves import add_as_typed, add_by_name
from scenekeeper_rules.redage.characters.bonuses import bonuses_in
from scenekeeper_rules.redage.characters.readings import EntryRead
from scenekeeper_rules.redage.magic import sorcery
from scenekeeper_rules.redage.rolls import answering
from tests.rules.redage.play import ANA, GM

EVERY_D20 = ("attack", "parry", "ranged", "dodge", "saves", "checks")


def read(play, *entry, by=ANA):
    events = play.play(by, lambda table: sheets.add_entry(table, "Kara", *entry), "").events
    return " ".join(event.tell() for event in events if isinstance(event, EntryRead))


def rolls(play):
    """The totals of an attack, a parry, a dodge, a Con save and a Str check on a 10, and the base dice."""
    defenses = (("parry", "melee"), ("dodge", "ranged"), ("con", None))
    return (
        play.attack("Axe", "10", dc=30).total,
        *(play.do(answering.defend, None, how, against=what, dice="10").total for how, what in defenses),
        play.do(answering.check, None, "str", dice="10").total,
        play.figures().base_dice,
    )


@pytest.mark.parametrize("in_name", [True, False])
@pytest.mark.parametrize(
    ("text", "told", "expected"),
    [
        ("-2 to all rolls", "−2 to attacks, parries, ranged defenses, dodges, saves and checks", (8, 8, 8, 8, 8, 3)),
        ("Dodge -2", "−2 to dodges", (10, 10, 8, 10, 10, 3)),
        ("-1 base die", "−1 to base dice", (10, 10, 10, 10, 10, 2)),
        (
            "-2 to attacks and defenses",
            "−2 to attacks, parries, ranged defenses, dodges and saves",
            (8, 8, 8, 8, 10, 3),
        ),
        ("–3 on Con saves", "−3 to Con saves", (10, 10, 10, 7, 10, 3)),
        ("-1 to ranged attacks", "−1 to ranged attacks", (10, 10, 10, 10, 10, 3)),
    ],
)
def test_an_impairment_is_applied_and_its_reading_told(play, text, told, expected, in_name):
    play.hero("weapon Axe: forceful", "edge Astral Conduit", int=3)
    assert read(play, "impairment", *([text] if in_name else ["Hurt", text])).endswith(f" is read as: {told}.")
    assert rolls(play) == expected


@pytest.mark.parametrize(
    ("text", "bonuses"),
    [
        ("attack -2, dodge -1", {"attack": -2, "dodge": -1}),
        ("+1 attack, dodge -2", {"attack": 1, "dodge": -2}),
        ("Minus 2 to hit", {"attack": -2}),
        ("-2 to Parry & Dodge.", {"parry": -2, "dodge": -2}),
        ("-10 ft speed", {"speed": -10}),
        ("-1 die when casting", {"casting": -1}),
        ("-1 to all dice rolls", dict.fromkeys(EVERY_D20, -1)),
        ("-1 all", dict.fromkeys(EVERY_D20, -1)),
        ("lasts 1-2 days", {}),
    ],
)
def test_a_penalty_is_read_as_people_write_it(text, bonuses):
    assert bonuses_in(text) == bonuses


@pytest.mark.parametrize("entry", [("Blessed", "+5 to all rolls"), ("Attack +5",), ("Limp", "-2 dodge, +1 parry")])
def test_only_a_gm_writes_a_bonus_in_an_impairment(play, entry):
    play.hero()
    with pytest.raises(Refusal, match="Only a GM can write a bonus"):
        read(play, "impairment", *entry)
    assert "+" in read(play, "impairment", *entry, by=GM)


@pytest.mark.parametrize(
    ("entry", "told"),
    [
        (("impairment", "Shaken", "disadvantage on attacks"), "No bonus or penalty was read"),
        (("impairment", "-1d4 attack"), "No bonus or penalty was read"),
        (("impairment", "Wounded -1"), "say what it is to"),
        (("impairment", "Dazed", "-2 to all rolls except saves"), "counts on every such roll"),
        (("feat", "Battle Rage", "+2 damage while raging"), "counts on every such roll"),
        (("feat", "Battle Rage", "+1d6 damage"), "No bonus or penalty was read"),
        (("item", "Lucky coin", "+1 saves"), "A bonus there is not applied"),
        (("weapon", "Sword +1", "balanced"), "A bonus there is not applied"),
        (("weapon", "Club", "forceful, 4"), "forceful; quality 4; 1 slot; d6 damage"),
        (("weapon", "Fang", "finesse, +1 to hit and damage"), "+1 to attacks and damage"),
        (("item", "Rope", "50 ft"), "read as: 1 slot."),
        (("relic", "Bell", "5 uses"), "1 slot; 3 charges"),
        (("spell", "Bolt", "Power 3: 2d6+1 fire damage"), "power 3; 2d6+1 damage"),
        (("spell", "Mend", "heals d8"), "power 1; d8 healing"),
        (("spell", "Mend", "heals 2d6 damage"), "power 1; 2d6 healing"),
        (("spell", "Rot", "2d6 damage, stops healing"), "power 1; 2d6 damage"),
        (("spell", "Sleep", "2 power, for 1d4+1 hours"), "read as: power 2."),
    ],
)
def test_nothing_in_an_entry_is_dropped_or_read_otherwise_unsaid(play, entry, told):
    play.hero("edge Astral Conduit")
    assert told in read(play, *entry)


@pytest.mark.parametrize("entry", [("impairment", "Tremors"), ("weapon", "Hatchet"), ("item", "Rope", "hempen")])
def test_text_with_nothing_to_read_has_no_reading(play, entry):
    play.hero()
    assert not read(play, *entry)


def test_magic_armor_with_no_armor_says_that_it_does_nothing_yet(play):
    play.hero()
    events = play.play(GM, lambda table: sheets.set_field(table, "Kara", "magic-armor", "2"), "").events
    assert "Kara has none yet" in " ".join(event.tell() for event in events)


def test_a_named_spell_has_its_own_power_and_a_slip_for_it_is_not_cast(play):
    play.hero("edge Astral Conduit", "spell Witchfire: power 2, 2d6 damage", level=3)
    with pytest.raises(Refusal, match="Did you mean Witchfire"):
        play.do(sorcery.cast, None, name="Witchfyre")
    casting = play.do(sorcery.cast, None, name="witchfire", dice="6")
    assert (casting.what, casting.mana_spent, casting.amount) == ("Witchfire at power 2", 2, "2d6")
    assert play.do(sorcery.cast, None, 1, name="Witchfyre", dice="6").what == "Witchfyre at power 1"


def test_only_a_caster_has_spells(play):
    play.hero()
    with pytest.raises(Refusal, match="needs Astral Conduit"):
        play.add("spell Witchfire")


@pytest.mark.parametrize(
    "again",
    [
        lambda table: add_by_name(table, "bandit", {"dc": "14"}),
        lambda table: add_as_typed(table, "Bandit", "DC 14, Health 6, Damage d6, Attack melee, Armored no"),
    ],
    ids=["command", "form"],
)
@pytest.mark.parametrize("count", [1, 3])
def test_an_earlier_npc_comes_back_with_its_own_numbers(play, again, count):
    play.fight(health=20, damage="2d8", attack="ranged", armored=True, count=count)
    play.gm(scenes.end_scene)
    joined = play.gm(again)
    assert (joined.dc, joined.health, joined.damage, joined.attack, joined.armored) == (14, 20, "2d8", "ranged", True)
    assert "as they were before" in joined.tell()

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves.characters import create, enrol
from scenekeeper_rules.core.moves.sheets import set_field
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.files.characters import read_character, write_character
from scenekeeper_rules.files.importing import import_character, plan_import
from scenekeeper_rules.files.kinds import CHARACTER
from scenekeeper_rules.files.reading import parse

GM, ANA, BO = Actor(1, "GM"), Actor(2, "Ana"), Actor(3, "Bo")
PROMISED = {
    "uune": "xp stamina wounds karma money momentum favor chapter",
    "classic": "level stamina defense_bonus defense",
    "ubs": "brute swift wits heart wyrd extra_hits faith form dried absorbed wounded out",
    "redage": "str dex con int wis cha level armor shield panoply stress mana armor_guard guard grit life load",
}


@pytest.fixture
def campaign(game):
    campaign = MemoryCampaign(game, gms=(GM.user,))
    campaign.play(ANA, lambda table: create(table, "Mira"))
    return campaign


@pytest.fixture
def file(campaign):
    return exported(campaign, "Mira")


def exported(campaign, name):
    table = campaign.view(GM)
    return json.loads(write_character(table, table.first(Character, name=name)))


def read(file, game):
    return read_character(parse(json.dumps(file).encode(), CHARACTER), game)


def bring(campaign, actor, file):
    household = read(file, campaign.game)
    revision = plan_import(campaign.view(actor), household).revision
    campaign.play(actor, lambda table: import_character(table, household, revision))


def sloppy(value):
    """Keys in capitals, numbers in quotes, and spaces around every text."""
    if isinstance(value, dict):
        return {key.upper().replace("_", " "): sloppy(inner) for key, inner in value.items()}
    return [sloppy(inner) for inner in value] if isinstance(value, list) else None if value is None else f" {value} "


def test_the_file_has_the_promised_fields_and_nobody_s_id(game, file):
    assert (file["format"], file["system"], file["name"]) == (1, game.key, "Mira")
    assert file.keys() >= set(PROMISED[game.key].split())
    assert not file.keys() & {"owner", "id", "borrowers", "channel"}


def test_a_sloppy_file_reads_like_the_clean_one(game, file):
    file["entries"].append(
        {"kind": next(k.name for k in game.entry_kinds if not k.closed), "name": "Whittling", "counters": {"days": 2}}
    )
    assert read(sloppy(file), game) == read(file, game)


def test_derived_values_and_ids_are_ignored(game, file):
    derived = PROMISED[game.key].split()[-1]
    assert read(file | {derived: 99, "owner": "3", "id": 7}, game) == read(file, game)


def test_each_missing_stat_is_named(game, file):
    for field in game.fields:
        key = field.replace("-", "_")
        with pytest.raises(Refusal, match=f"The field {key} is missing"):
            read({name: value for name, value in file.items() if name != key}, game)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"portrait": "not a link"}, "portrait: it should be a link"),
        ({"format": 3, "brand-new": 1}, "newer format"),
        ({"format": float("nan")}, "format should be a whole number"),
        ({"version": 99}, "Update Scenekeeper"),
        ({"system": "chess"}, "system is “chess”"),
        ({"name": " "}, "The field name is empty"),
        ({"NAME": "Other"}, "“name” is given twice"),
        ({"pronuons": "she"}, "Did you mean pronouns"),
        ({"orders": ["always win"]}, "no standing order"),
        ({"entries": [{"kind": "spaceship", "name": "Kite"}]}, r"entries #1 \(Kite\): There is no kind"),
        ({"companions": [{"name": "Pip"}]}, "In companion #1: The fields"),
    ],
)
def test_a_bad_field_is_named(game, file, change, cause):
    with pytest.raises(Refusal, match=cause):
        read(file | change, game)


@pytest.mark.parametrize("value", ["three", True, 1.5, 10**12, [1]])
def test_a_bad_number_is_named(game, file, value):
    with pytest.raises(Refusal, match=f"field {game.fields[0]}"):
        read(file | {game.fields[0]: value}, game)


@settings(max_examples=40, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_any_value_in_any_field_is_read_or_refused(game, file, data):
    scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4)
    keys = st.sampled_from(["kind", "name", "homebrew", "counters"])
    value = data.draw(st.recursive(scalars, lambda v: st.lists(v, max_size=2) | st.dictionaries(keys, v), max_leaves=4))
    try:
        household = read(file | {data.draw(st.sampled_from(sorted(file))): value}, game)
    except Refusal:
        return
    assert game.sheet.model_validate_json(household.character.encode()) == household.character


def test_companions_travel_and_replacing_keeps_ids(game, campaign):
    def befriend(name):
        campaign.play(ANA, lambda t: enrol(t, game.sheet(name=name, role="companion", owner=ANA.user, parent=1)))

    befriend("Pip")
    file = exported(campaign, "Mira")
    elsewhere = MemoryCampaign(game)
    bring(elsewhere, BO, file)
    assert exported(elsewhere, "Mira") == file
    assert {character.owner for character in elsewhere.view(BO).find(Character)} == {BO.user}

    befriend("Moth")
    bring(campaign, GM, file)
    assert [(c.id, c.name, c.owner) for c in campaign.view(GM).find(Character)] == [(1, "Mira", 2), (3, "Pip", 2)]


def test_a_companion_whose_name_is_taken_gets_a_number_and_keeps_it(campaign, file):
    mira = {key: file[key] for key in file.keys() - {"format", "system"}}
    file |= {"name": "Osk", "companions": [mira, mira | {"name": "Mira 2"}]}
    assert plan_import(campaign.view(BO), read(file, campaign.game)).renamed == {"Mira": "Mira 3"}
    cast = []
    for _ in range(2):
        bring(campaign, BO, file)
        cast.append([(each.id, each.name, each.owner) for each in campaign.view(GM).find(Character)])
    assert cast[0] == cast[1]
    assert [each[1:] for each in cast[0]] == [("Mira", 2), ("Osk", 3), ("Mira 3", 3), ("Mira 2", 3)]


def test_a_sheet_that_changed_after_the_preview_is_not_overwritten(campaign, file):
    household = read(file, campaign.game)
    revision = plan_import(campaign.view(ANA), household).revision
    campaign.play(ANA, lambda table: set_field(table, None, "pronouns", "she/her"))
    with pytest.raises(Refusal, match="changed since that preview"):
        campaign.play(ANA, lambda table: import_character(table, household, revision))


BEYOND = {
    "uune": ({"entries": [{"kind": "bond", "name": name} for name in "ABC"]}, "3 bonds"),
    "classic": ({"entries": [{"kind": "skill", "name": "Locks", "level": 3}]}, "2 skill levels or aspects too many"),
    "ubs": ({"brute": 20}, "the stats 8, 10, 11, 12, 20"),
    "redage": ({"str": 9}, "Str 9"),
}


def test_only_a_gm_imports_a_sheet_past_the_allowances_and_then_its_player_may_keep_it(game, campaign, file):
    changes, named = BEYOND[game.key]
    with pytest.raises(Refusal, match=named):
        bring(campaign, ANA, file | changes)
    bring(campaign, GM, file | changes)
    bring(campaign, ANA, file | changes | {"pronouns": "she/her"})
    assert exported(campaign, "Mira")["pronouns"] == "she/her"


@pytest.mark.parametrize("game", ["redage"], indirect=True)
def test_an_imported_pool_is_held_to_its_maximum(campaign, file):
    bring(campaign, ANA, file | {"life": 99})
    assert exported(campaign, "Mira")["life"] == file["life"] < 99


def test_a_refusal_tells_an_entrys_name_from_its_homebrews(game, file):
    kind = next(kind.name for kind in game.entry_kinds if kind.name in game.kinds)
    entry = {"kind": kind, "name": "Odd", "homebrew": {"summary": "It has no name."}}
    with pytest.raises(Refusal, match="The homebrew field name is missing"):
        read(file | {"entries": [entry]}, game)


@pytest.mark.parametrize("version", [float("inf"), 1.5])
def test_a_format_that_is_no_whole_number_does_not_ask_for_an_update(game, file, version):
    with pytest.raises(Refusal, match="whole number"):
        read(file | {"format": version}, game)

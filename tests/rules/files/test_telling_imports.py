"""The table is told what a character file changed."""

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.character import Character, Entry
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves.characters import create, enrol
from scenekeeper_rules.core.moves.sheets import FieldSet, set_field
from scenekeeper_rules.files.characters import CharacterTree
from scenekeeper_rules.files.importing import SheetRewritten, import_character, plan_import
from scenekeeper_rules.redage.game import GAME as RED_AGE

GM, ANA, BO = Actor(1, "GM"), Actor(2, "Ana"), Actor(3, "Bo")
A_NUMBER = {"uune": ("xp", 20), "classic": ("level", 20), "ubs": ("extra-hits", 1), "redage": ("level", 20)}


def with_mira(game):
    campaign = MemoryCampaign(game, gms=(GM.user,))
    campaign.play(ANA, lambda table: create(table, "Mira"))
    return campaign


def imported(campaign, actor, name, **changes):
    """The events that follow the one which says that a file replaced the sheet."""
    tree = CharacterTree(campaign.view(GM).first(Character, name=name).but(**changes))
    revision = plan_import(campaign.view(actor), tree).revision
    return campaign.play(actor, lambda table: import_character(table, tree, revision)).events[1:]


def test_a_changed_number_is_told_as_character_set_tells_it(game):
    field, value = A_NUMBER[game.key]
    actor = GM if game.key == "ubs" else ANA
    by_hand = with_mira(game).play(actor, lambda table: set_field(table, "Mira", field, str(value))).events
    (told,) = imported(with_mira(game), actor, "Mira", **{field.replace("-", "_"): value})
    assert told.new == str(value)
    assert told.seen_by(BO).tell() == next(event for event in by_hand if isinstance(event, FieldSet)).tell()


def test_an_unchanged_sheet_tells_nothing_more(game):
    assert imported(with_mira(game), ANA, "Mira") == []


def test_entries_and_fields_that_no_command_sets_are_told_too():
    campaign, rope = with_mira(RED_AGE), Entry(kind="item", name="Rope")
    imported(campaign, GM, "Mira", entries=(rope, Entry(kind="item", name="Lamp")))
    entries = rope.counting(notches=1), Entry(kind="item", name="Crown")
    (told,) = imported(campaign, GM, "Mira", entries=entries, level_point=True)
    assert isinstance(told, SheetRewritten)
    assert (told.gained, told.lost, told.altered) == (("Crown",), ("Lamp",), ("level point", "Rope"))


def test_a_hidden_number_is_told_to_gms_only():
    campaign = with_mira(RED_AGE)
    ogre = RED_AGE.sheet(name="Ogre", role="npc", dc=10, health=30, full_health=40, hidden_health=True)
    campaign.play(GM, lambda table: enrol(table, ogre))
    events = imported(campaign, GM, "Ogre", health=37, full_health=47, dc=12)
    assert {event.new for event in events} == {"12", "37"}
    assert [event.new for event in events if event.seen_by(BO)] == ["12"]

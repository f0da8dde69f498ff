import pytest

from scenekeeper.games import load_games
from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.character import Entry
from scenekeeper_rules.core.dice import SeededDice
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves.characters import create
from scenekeeper_rules.core.party import active
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.notation.macros import delete_macro, save_macro
from scenekeeper_rules.notation.moves import roll_expression
from scenekeeper_rules.notation.reading import read, read_all
from scenekeeper_rules.notation.scope import Macro, Scope
from tests.support.lantern.plugin import LANTERN

GM, ANA, BO = Actor(1, "GM"), Actor(2, "Ana"), Actor(3, "Bo")


@pytest.fixture
def campaign():
    played = MemoryCampaign(LANTERN.rules, gms=(GM.user,))
    played.play(ANA, lambda table: create(table, "Mira"))
    return played


def save(campaign, name, expression, actor=ANA, **options):
    campaign.play(actor, lambda table: save_macro(table, name, expression, **options))


def meaning(campaign, typed, actor=ANA):
    scope = Scope(campaign.view(actor))
    return str(read(scope.with_at_sign(typed), scope))


@pytest.mark.parametrize(
    ("typed", "written_out"),
    [
        ("@hit", "1d20 + 3[nerve] # swing"),
        ("HIT", "1d20 + 3[nerve] # swing"),
        ("@Hit*2", "(1d20 + 3[nerve])[hit] * 2"),
        ("2x @hit>=12 adv again", "2x 2d20kh1 + 3[nerve] >= 12 # again"),
        ("@stats", "6x 4d6kh3"),
        ("(@nerve/2+1)d6", "2d6"),
        ("d%<=@nerve*10", "1d100 <= 3[nerve] * 10"),
        ("d6+@nerve-1", "1d6 + 3[nerve] - 1"),
    ],
)
def test_names_are_written_out(campaign, typed, written_out):
    save(campaign, "hit", "1d20+@nerve swing")
    save(campaign, "stats", "6x 4d6kh3")
    assert meaning(campaign, typed) == written_out


def test_a_negative_number_keeps_its_sign():
    assert str(read("1d20+@str", lambda _: -1)) == "1d20 + -1[str]"


def test_an_entry_with_levels_is_a_number(campaign):
    knack = Entry(kind="knack", name="Night-sight", level=2)
    campaign.play(ANA, lambda table: table.put(active(table, LANTERN.rules.sheet).adding(knack)))
    assert meaning(campaign, "@nightsight + @night_sight") == "2[nightsight] + 2[night_sight]"


@pytest.mark.parametrize("game", [plugin.rules for plugin in load_games()], ids=lambda game: game.key)
def test_every_game_lends_its_sheets_numbers(game):
    campaign = MemoryCampaign(game, gms=(GM.user,))
    campaign.play(ANA, lambda table: create(table, "Mira"), SeededDice(b"sheet"))
    mira = active(campaign.view(ANA), game.sheet)
    numbers = {name: getattr(mira, name) for name in (field.replace("-", "_") for field in game.fields)}
    numbers = {name: value for name, value in numbers.items() if type(value) is int}
    assert numbers
    for name, value in numbers.items():
        save(campaign, "test", f"1d6+@{name}", GM, shared=True)
        (rolled,) = campaign.play(ANA, lambda table: roll_expression(table, "test"), "4").events
        assert rolled.lines[0].total == 4 + value


def test_a_players_own_macro_goes_before_the_campaigns_and_is_theirs_alone(campaign):
    save(campaign, "init", "d6", GM, shared=True)
    save(campaign, "init", "d8")
    assert (meaning(campaign, "init"), meaning(campaign, "init", BO)) == ("1d8", "1d6")
    assert [m.expression for m in campaign.state.values() if isinstance(m, Macro) and m.seen_by(BO)] == ["d6"]
    campaign.play(ANA, lambda table: delete_macro(table, "@Init"))
    assert meaning(campaign, "init") == "1d6"


def test_a_macro_that_refers_to_itself_is_refused(campaign):
    with pytest.raises(Refusal, match="refer to itself: @loop → @loop"):
        save(campaign, "loop", "1+@loop")
    save(campaign, "ping", "d6")
    save(campaign, "pong", "@ping+1")
    with pytest.raises(Refusal, match="@ping → @pong → @ping"):
        save(campaign, "ping", "@pong")
    assert meaning(campaign, "ping") == "1d6"


def test_macros_that_multiply_are_stopped():
    with pytest.raises(Refusal, match="2,000 characters"):
        read("@a", lambda name: "+".join([f"@{name}a"] * 9) if len(name) < 15 else 1)
    with pytest.raises(Refusal, match="20 macros"):
        read("@a", lambda name: f"@{name}a")
    with pytest.raises(Refusal, match="20 levels"):
        read("@a", lambda name: f"(((((((@{name}a)))))))")


@pytest.mark.parametrize(
    ("name", "expression", "cause"),
    [
        ("d20", "d6", "itself a roll"),
        ("adv", "d6", "itself a roll"),
        ("2nd", "d6", "starts with a letter"),
        ("x" * 33, "d6", "limit is 32"),
        ("Nerve", "d6", "already a number"),
        ("hit", "d20+@nerv", "Did you mean @nerve"),
        ("hit", "d20 5", "▶5"),
        ("hit", "1d1!", "never stop"),
        ("hit", "@check+1", "has a target"),
    ],
)
def test_a_macro_that_could_not_work_is_not_saved(campaign, name, expression, cause):
    save(campaign, "check", "d20>=10")
    with pytest.raises(Refusal, match=cause):
        save(campaign, name, expression)


def test_a_roll_can_be_blanked_of_all_that_was_typed(campaign):
    (rolled,) = campaign.play(ANA, lambda table: roll_expression(table, "d6[venom] for Zed"), "4").events
    blanked = rolled.blanked(ANA.user, text=True)
    assert not [word for word in ("venom", "Zed", "Ana", "Mira") if word in blanked.encode()]
    assert blanked.tell().endswith(": 4.")


def test_only_a_name_that_exists_is_suggested(campaign):
    def refusal(typed):
        with pytest.raises(Refusal) as raised:
            meaning(campaign, typed)
        return str(raised.value)

    assert "Did you mean" not in refusal("snek attack") + refusal("1d20+str") + refusal("1d20 @str")
    assert "Did you mean 1d20+@nerve?" in refusal("1d20+nerve")
    assert "Did you mean 1d20 + @nerve?" in refusal("1d20 @nerve")
    save(campaign, "sneak attack", "3d6")
    assert "Did you mean @sneak_attack?" in refusal("snek attack")
    assert "Did you mean @sneak_attack + 2?" in refusal("sneak attack + 2")


def test_a_macro_can_be_several_rolls_but_is_then_no_part_of_a_sum(campaign):
    def rolls(typed):
        scope = Scope(campaign.view(ANA))
        return [str(expression) for expression in read_all(scope.with_at_sign(typed), scope)]

    save(campaign, "hurt", "2d6")
    save(campaign, "swing", "1d20+@nerve to hit; @hurt")
    assert rolls("swing; hurt; d4") == ["1d20 + 3[nerve] # to hit", "2d6", "2d6", "1d4"]
    for typed in ("@swing+1", "2x @swing", "max(@swing, 1)"):
        with pytest.raises(Refusal, match="@swing has several rolls"):
            rolls(typed)
    with pytest.raises(Refusal, match="cannot refer to itself"):
        save(campaign, "swing", "d6; @swing")

import pytest

from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.notation.parser import parse
from scenekeeper_rules.notation.reading import read


def refusal(text):
    with pytest.raises(Refusal) as raised:
        read(text)
    return str(raised.value)


@pytest.mark.parametrize(
    "typed",
    [
        "4D6KH3*2-1",
        " 4 d 6 kh 3 * 2 - 1 ",
        "4d6k3×2−1",
        "4d6kh3 x 2 – 1",
        "４ｄ６ｋｈ３＊２－１",
        "٤d٦kh٣*٢-١",
        "/r 4d6kh3*2-1",
        "/roll dice expression:4d6kh3*2-1",
        "!roll 4d6kh3*2-1",
        "`4d6kh3*2-1`",
        "```\r\n/r 4d6kh3*2-1\r\n```",
        "“4d6kh3*2-1”",
        "\ufeff4d6kh3\u00a0*2\u200b-1.",
    ],
)
def test_it_reads_as_people_type(typed):
    assert str(read(typed)) == "4d6kh3 * 2 - 1"


@pytest.mark.parametrize(
    ("typed", "standard"),
    [
        ("d%", "1d100"),
        ("4d6d1", "4d6dl1"),
        ("4d6 d1", "4d6dl1"),
        ("4d6pl1", "4d6dl1"),
        ("2d6e6", "2d6!"),
        ("6d10!10>=7", "6d10e10>=7"),
        ("1d8!8>=4", "1d8e8 >= 4"),
        ("adv+5", "2d20kh1 + 5"),
        ("dis d20+5", "2d20kl1 + 5"),
        ("D20+5 Advantage", "2d20kh1 + 5"),
        ("1d20adv-1d20dis", "2d20kh1 - 2d20kl1"),
        ("6X4d6k3", "6x 4d6kh3"),
        ("2×1d6", "2 * 1d6"),
        ("4d6 Best 3", "4d6kh3"),
        ("{4d6}k3", "{4d6kh3}"),
        ("{2d8+d6}kh2", "{2d8 + 1d6}kh2"),
        ("(d8,d6)kh1>=5", "(1d8, 1d6)kh1 >= 5"),
        ("(2d8+d6)kh2>=5", "({2d8 + 1d6}kh2) >= 5"),
        ("｛d8，d6｝ worst", "{1d8, 1d6}kl1"),
        ("MAX (d8,d6)", "max(1d8, 1d6)"),
        ("{d8,d6}>=5", "{1d8, 1d6}>=5"),
        ("{d8,d6}kh1>=5", "{1d8, 1d6}kh1 >= 5"),
        ("(d8,d6)>=5", "(1d8, 1d6) >= 5"),
        ("1d20+5 ≥ 15", "1d20 + 5 >= 15"),
        ("2d6 [Fire −１]", "2d6[Fire −１]"),
    ],
)
def test_the_standard_spelling_shows_how_it_was_read(typed, standard):
    assert str(read(typed)) == standard


@pytest.mark.parametrize(
    "comment",
    ["goblin3", "damage", "disarm", "Fire bolt", "elf2", "kick", "plate", "to hit", "on 2 orcs", "vs goblin", "xorn",
     "adventure", "(sneak)", "🎲", "Меч – удар", "<@123456>", "roar!", "for the king's men", "d'Artagnan"],
)  # fmt: skip
def test_words_after_a_roll_are_its_comment(comment):
    expression = read(f"1d20+1d4 {comment}")
    assert (expression.formula, expression.comment) == ("1d20 + 1d4", comment)


def test_after_a_hash_anything_is_a_comment():
    assert read("1d6#+2d6 ((( adv @str").comment == "+2d6 ((( adv @str"


@pytest.mark.parametrize(
    ("typed", "pointed", "advice"),
    [
        ("1d20 5", "1d20 ▶5", "1d20 + 5?"),
        ("2d6 1d8", "2d6 ▶1d8", "2d6 + 1d8?"),
        ("8d6 d4", "8d6 ▶d4", "8d6 + d4?"),
        ("2d6 and 1d8", "2d6 ▶and", "2d6 + 1d8?"),
        ("1d6 fire + 2", "1d6 ▶fire", "1d6 [fire] + 2?"),
        ("1d6 fire 1d4 ice", "1d6 ▶fire", "start it with #"),
        ("1d8+2 2 goblins", "▶2 goblins", "1d8+2 # 2 goblins"),
        ("4d6kj3", "4d6▶kj3", "4d6kh3?"),
        ("4d6 khh3", "4d6 ▶khh3", "4d6 kh3?"),
        ("4d6 drop lowest", "4d6 ▶drop", "4d6 dl?"),
        ("4d6r1", "4d6▶r1", "4d6ro1 or 4d6rr1?"),
        ("1d20 plus 3", "▶plus", "1d20 + 3?"),
        ("1d20 advantge", "▶advantge", "1d20 adv?"),
        ("1d20+5 attack with adv", "▶attack", "1d20+5 adv"),
        ("1d20+5 vs 15", "▶vs", "1d20+5 >= 15?"),
        ("1d20+", "1d20+▶", "stops too soon"),
        ("(1d6+2", "(1d6+2▶", "(1d6+2)?"),
        ("1d6+2)", "1d6+2▶)", "never opened"),
        ("1d6[fire", "▶[fire", "1d6[fire]?"),
        ("1d6*1.5", "1▶.5", "whole numbers"),
        ("sqrt(1d6)", "▶sqrt", "A roll can use"),
        ("1d2o", "1d2▶o", "1d20?"),
        ("2d", "2▶d", "number of sides"),
        ("2w6", "2▶w6", "2d6?"),
        ("4d6! >= 5", "4d6▶!", "4d6e6>=5"),
        ("6d10>=7!", "7▶!", "before the comparison"),
        ("hello", "▶hello", "Rolls look like"),
        ("6#4d6kh3", "6▶#", "6x 4d6kh3?"),
        ("6 4d6 k3", "6 ▶4d6", "6x 4d6 k3 or 6 + 4d6 k3?"),
        ("1d20 ! attack", "1d20 ▶!", "1d20 # attack or 1d20! attack?"),
        ("1d20+5 ! attack", "5 ▶!", "1d20+5 # attack?"),
        ("6d10 t7 f1", "6d10 ▶t7", "6d10>=7f1?"),
        ("3d6 ie6", "3d6 ▶ie6", "3d6!?"),
        ("3d6e", "3d6▶e", "3d6eo6 or 3d6!?"),
        ("2d20H", "2d20▶H", "2d20kh1?"),
        ("4d6-L", "4d6-▶L", "4d6dl1?"),
        ("stealth 1d20+5", "▶stealth", "1d20+5 # stealth?"),
    ],
)
def test_a_slip_is_pointed_at_and_never_taken_for_a_comment(typed, pointed, advice):
    said = refusal(typed)
    assert pointed in said
    assert advice in said


@pytest.mark.parametrize(
    ("at_the_limit", "past_it", "named"),
    [
        ("1d6 # " + "x" * 494, "1d6 # " + "x" * 495, "limit is 500"),
        ("1000d6", "1001d6", "1,000 dice"),
        ("1000d6", "50000000d6", "1,000 dice"),
        ("d1000000", "d1000001", "1,000,000 sides"),
        ("(" * 20 + "1" + ")" * 20, "(" * 21 + "1" + ")" * 21, "20 levels"),
        ("20x d6", "21x d6", "20 times"),
        ("10x 1000d6", "20x 1000d6", "10,000 dice"),
        ("10x 1000d6", "10x 1000d6+d4", "10,000 dice"),
        ("8x 1000d6!", "9x 1000d6!", "about 10,800 dice"),
        ("d10000rr<10000", "d1000000rr<1000000", "10,000 dice"),
        ("d6" + "mi1" * 10, "d6" + "mi1" * 11, "10 operators"),
        ("d20" + "".join(f"rr{n}" for n in range(10)), "d20" + "".join(f"rr{n}" for n in range(11)), "10 operators"),
        ("{" * 20 + "1" + "}" * 20, "{" * 21 + "1" + "}" * 21, "20 levels"),
        ("abs(" * 20 + "1" + ")" * 20, "abs(" * 21 + "1" + ")" * 21, "20 levels"),
        ("{1,2}" + "kh2" * 10, "{1,2}" + "kh2" * 11, "10 operators"),
        ("10x max(999d6,d6)", "10x max(999d6,2d6)", "10,000 dice"),
        ("1000000000", "1000000001", "1,000,000,000"),
    ],
)
def test_limits_are_judged_before_a_die_is_rolled(at_the_limit, past_it, named):
    read(at_the_limit)
    assert named in refusal(past_it)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *(
            (endless, "never stop")
            for endless in ("1d1!", "2d1!", "1d4!>=1", "1d4rr<5", "1d6rr<7", "d2rr1rr2", "d{3,3}!")
        ),
        ("1d6/0", "divides by zero"),
        ("1d6+(1d4/(2-2))", "divides by zero"),
        ("1d0", "no d0"),
        ("0x d6", "from once"),
        ("2d6d8", "drops every die"),
        ("4d6kh0", "drops every die"),
        ("2d{a,b}", "whole numbers"),
        ("4d6e6e6", "twice"),
        ("5d4u", "never stop"),
        ("{d6,d8}dl2", "drops all"),
        ("{4d6*2}kh1", "nothing to choose"),
        ("max(4d6)", "two or more"),
        ("ceil(d6/(1/2-1/2))", "divides by zero"),
        ("d6%0", "divides by zero"),
        ("1d20; 2d6", "only one fits"),
        ("2d6 adv", "has none"),
        ("1d20+1d20+1 adv", "has 2"),
        ("1d20+1 adv >= 5 dis", "more than once"),
        ("1d20>=10+2", "not clear"),
        ("1d20+1>=1d20", "plain number"),
        ("(1d4)d6", "plain number"),
        ("1d20+@str", "belong to a campaign"),
        (" `` ", "nothing to roll"),
    ],
)
def test_what_cannot_be_rolled_says_why(typed, cause):
    assert cause in refusal(typed)


def test_an_expression_is_parsed_once_but_its_names_are_looked_up_each_time():
    assert parse("1d20+@dex") is parse("1d20+@dex")
    assert str(read("1d20+@dex", lambda _: 2)) == "1d20 + 2[dex]"
    assert str(read("1d20+@dex", lambda _: 5)) == "1d20 + 5[dex]"

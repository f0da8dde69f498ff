"""Generated expressions, and an oracle for their odds that knows only how to roll."""

from collections import Counter
from fractions import Fraction

from hypothesis import strategies as st

from scenekeeper_rules.core.dice import Dice, ThrownDice
from scenekeeper_rules.notation.reading import read
from scenekeeper_rules.notation.rolling import roll


def rolled(text, faces=""):
    """The first result, from exactly these faces."""
    dice = ThrownDice.parse(faces)
    results = roll(read(text), dice)
    dice.finish()
    return results[0]


def expressions(pick, depth=2, *, small=False):
    """Text in the notation, though not always within its limits. `pick` chooses one of a list."""

    def condition():
        return pick(["", "", "<", "<=", ">", ">=", "="]) + pick("1234")

    def choice():
        return pick(["kh", "kl", "dh", "dl", "ph", "pl", "km", "best", "k>", "p=", "k<>"]) + pick("112")

    def operator():
        keep = pick([choice(), choice(), pick("kd") + pick("112")])
        more = [f"{pick(['ro', 'ro', 'rr', 'e', 'eo', 'ra'])}{condition()}", pick(["!", "!", "!p"]), f"!>={pick('34')}"]
        return pick([keep, keep, pick(more), pick(more), pick(["mi", "ma"]) + pick("235")])

    def term():
        count = pick(["", "2", "2", "3"] if small else ["", "0", "1", "2", "3", "4", "7"])
        die = pick(["3", "4", "F", "{0,0,1,4}"] if small else ["2", "4", "6", "20", "%", "F", "{-2,0,0,3}"])
        text = f"{count}d{die}{pick(['', '', '', '', '', 'u', 'uo', 'u<3'])}"
        for _ in range(pick([0, 1, 1, 2, 2, 3])):
            step = operator()
            # Run together, these would be other operators.
            text += "" if text.endswith(("!", "!p")) and step[0] in "!p" else step
        counting = pick(["", "", "", f">={pick('23')}", f">2f{condition()}", "=1"])
        return f"({text}{counting})" if counting and not text.endswith(("!", "p", "u", "o")) else text

    def part(levels):
        kind = pick(["term", "term", "number", "sum", "sum", "minus", "label", "set", "function"][: 9 if levels else 3])
        if kind == "set":
            members = ", ".join(part(levels - 1) for _ in range(pick([2, 2, 3])))
            forms = ["max(%s)", "min(%s)", "(%s)", f"(%s){choice()}", f"({{%s}}{pick(['', choice()])}>2f1)"]
            return pick([*forms, f"{{%s}}{choice()}{pick(['', choice()])}"]) % members
        if kind == "function":
            across = f"{{2d{pick('34F')} {pick('+-*')} d{pick('24')} + 1}}{choice()}"
            inner = part(levels - 1)
            applied = f"{pick(['floor', 'ceil', 'round', 'abs'])}({inner}{pick(['/2', '/3 - 2', '/2 % 2'])})"
            return pick([applied, applied, across, f"(({inner})^{pick(['2', '3', 'd2'])})"])
        if kind == "sum":
            return pick(["{}", "({})"]).format(f"{part(levels - 1)}{pick(['+', ' - ', '*', ' / '])}{part(levels - 1)}")
        if kind in ("minus", "label"):
            return pick(["-({})"] if kind == "minus" else ["({})[Fire]", "({}) [a (b) #1]"]).format(part(levels - 1))
        return term() if kind == "term" else pick("1237")

    if small:
        return pick([term, term, lambda: part(1)])()
    target = pick(["", "", " >= 7", "<3", " = -1", ">=(2+3)", " > 4[AC]"])
    body = part(depth)
    body += "[boom]" if target and body.endswith(("!", "p", "u", "o")) else ""
    return pick(["", "", "3x "]) + body + target + pick(["", "", " goblin3", " # 2d6 for @here"])


@st.composite
def texts(draw, **options):
    return expressions(lambda choices: draw(st.sampled_from(choices)), **options)


class _OutOfFaces(Exception):
    pass


class _Path(Dice):
    def __init__(self, faces):
        super().__init__()
        self.faces = faces

    def _face(self, sides, why):
        if len(self.rolled) == len(self.faces):
            raise _OutOfFaces(sides)
        return self.faces[len(self.rolled)]


def brute_force(expression, most_rolls):
    """Each total's chance, from rolling every run of faces, shortest first, and the chance of runs not reached."""
    chances, paths = Counter(), [((), 1)]
    for faces, ways in paths:
        most_rolls -= 1
        if most_rolls < 0:
            break
        try:
            chances[roll(expression, _Path(faces))[0].total] += Fraction(1, ways)
        except _OutOfFaces as needed:
            (sides,) = needed.args
            paths += [((*faces, face), ways * sides) for face in range(1, sides + 1)]
    return chances, 1 - sum(chances.values())

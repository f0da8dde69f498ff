"""Other bots' operators on one dice term, as they are written here."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

_TERM = re.compile(r"(?<![a-wyz@_\d])(\d*)d(\d+|%|f|\{[-\d,]+\})")
_SIGN = r"(?:[<>]=?|=|<>|!=)"
_TEST = rf"{_SIGN}-?\d+"
_UNEQUAL = re.compile(r"(?<=[a-z])!=")
# Other bots apply their operators in these stages, whatever order they are typed in.
_LEAN, _CLAMP, _ROLL_ON, _KEEP, _SUCCESS, _FAILURE = range(6)
# An operator with no spelling here, which a translation would leave behind as a comment.
_UNTRANSLATED = re.compile(r" [bci]\b")


@dataclass
class _Term:
    """A dice term while its operators are translated. `second` picks the second reading of whatever has two."""

    count: int
    lowest: int
    highest: int
    second: bool
    steps: list[tuple[int, str]] = field(default_factory=list)
    # Dice that are rolled after the rest, and added to them.
    further: int = 0
    compounds: bool = False
    # True once it has Dice Maiden's t, after which f2 means 2 or less.
    by_threshold: bool = False

    def up_to(self, number: str) -> str:
        return number if int(number) == self.lowest else f"<={number}"

    def explode(self, test: str) -> str:
        return "!" if test in ("", f">={self.highest}") else f"!{test}"

    def lean(self, mode: str, more: str) -> str:
        kept, self.count = self.count, self.count + int(more)
        return f"k{'h' if mode == 'adv' else 'l'}{kept}"

    def reroll(self, test: str) -> str:
        if self.second:
            return f"rr{test or self.lowest_test}"
        return f"ro{self.up_to(test) if test.isdigit() else test or self.lowest_test}"

    @property
    def lowest_test(self) -> str:
        return str(self.lowest) if self.lowest >= 0 else f"={self.lowest}"

    def compound(self, penetrates: str, test: str) -> str:
        self.compounds = True
        return f"!{penetrates}{test}"

    def threshold(self, sign: str, number: str) -> str:
        self.by_threshold = True
        return sign + number

    def redo(self, end: str, number: str) -> str:
        if int(number) >= self.count:
            return ""
        self.further += int(number)
        return f"d{end}{number}"

    def add_one(self) -> str:
        self.further += 1
        return ""


_Spelling = Callable[[_Term, re.Match[str]], str]
_FOREIGN: list[tuple[str, int, _Spelling]] = [
    (r" ?(adv|dis) ?(\d+)", _LEAN, lambda term, m: term.lean(m[1], m[2])),
    (r" ?m(i)n ?(-?\d+)| ?m(a)x ?(-?\d+)", _CLAMP, lambda _, m: f"m{m[1] or m[3]}{m[2] or m[4]}"),
    (r" ?ie(\d*)", _ROLL_ON, lambda term, m: term.explode(m[1] and f">={m[1]}")),
    (r" ?e(?![\w<>=])", _ROLL_ON, lambda term, _: "!" if term.second else f"eo{term.highest}"),
    (rf"!!(p?)({_TEST}|)", _ROLL_ON, lambda term, m: term.compound(m[1], m[2])),
    (r" ?irg(\d+)", _ROLL_ON, lambda _, m: f"rr>={m[1]}"),
    (r" ?rg(\d+)", _ROLL_ON, lambda _, m: f"ro>={m[1]}"),
    (r" ?ir(\d+)", _ROLL_ON, lambda term, m: f"rr{term.up_to(m[1])}"),
    (r"ro([hl])(\d+)", _KEEP, lambda term, m: term.redo(m[1], m[2])),
    (r"ra[hl][1-9]\d*", _KEEP, lambda term, _: term.add_one()),
    (r" ?ro(?![a-z\d<>=!]| [\d<>=])", _ROLL_ON, lambda term, _: f"ro{term.lowest_test}"),
    (rf" ?r(?![aor]) ?({_TEST}|\d+)| ?r(?![aor])()", _ROLL_ON, lambda term, m: term.reroll(m[1] or "")),
    (r"p(\d+)", _KEEP, lambda _, m: f"p={m[1]}"),
    (r" ?t(l?)(\d+)", _SUCCESS, lambda term, m: term.threshold("<=" if m[1] else ">=", m[2])),
    (r" ?(<<|>>) ?(\d+)(?= [^\W\d]| ?#|$)", _SUCCESS, lambda _, m: f"{m[1][0]}={m[2]}"),
    # These only change how the dice are shown.
    (rf"c[sf](?:{_TEST})?|c\d+|ns|s[ad]?(?!\d)", _KEEP, lambda *_: ""),
]
_NATIVE = [
    (rf"uo?(?:{_TEST})?", _LEAN),
    (r" ?m[ia]-?\d+", _CLAMP),
    (rf" ?(?:eo?|r[aor])(?:{_TEST}|\d+)|!p(?![hl])(?:{_TEST})?|!(?:{_TEST}|\d+)?", _ROLL_ON),
    (rf" ?(?:[kdp][hl]\d*|km?\d+|d[12](?!\d)|[kp]{_TEST})|d\d+", _KEEP),
    (rf" ?(?!!){_TEST}(?!\d| ?d\d)", _SUCCESS),
    (rf" ?f(?:{_TEST}|\d+)", _FAILURE),
]


def translated(formula: str, *, second: bool) -> str:
    """The formula with each term that has another bot's operators, or their order, written as it is here."""
    done, place = "", 0
    while found := _TERM.search(formula, place):
        spelling, end = _term(formula, found, second)
        done, place = done + formula[place : found.start()] + spelling, end
    return done + formula[place:]


def _term(formula: str, dice: re.Match[str], second: bool) -> tuple[str, int]:
    """One term's spelling here, and where the term ends."""
    faces = [-1, 1] if dice[2] == "f" else [1, 100] if dice[2] == "%" else list(map(int, re.findall(r"-?\d+", dice[2])))
    term = _Term(int(dice[1] or 1), 1 if dice[2].isdigit() else min(faces, default=1), max(faces, default=1), second)
    end, foreign = dice.end(), False
    for found, stage, spelling in _operators(formula, end):
        text = spelling(term, found) if spelling else found[0].strip()
        term.steps.append((stage, _UNEQUAL.sub("<>", text)))
        end, foreign = found.end(), foreign or bool(spelling or _UNEQUAL.search(text))
    as_typed, stages = formula[dice.start() : end], [max(stage, _KEEP) for stage, _ in term.steps]
    if not foreign and stages == sorted(stages):
        return as_typed, end
    chooses = any(text and stage >= _KEEP for stage, text in term.steps)
    # Compounded dice are kept and counted as one, and << counts the dice of a whole sum.
    if (term.compounds and chooses) or (dice.start() and re.search("<<|>>", as_typed)):
        return as_typed, end
    if _UNTRANSLATED.match(formula, end):
        return as_typed, end
    return _spelled(term, f"d{dice[2].upper()}", leads=not dice.start()), end


def _operators(formula: str, place: int) -> list[tuple[re.Match[str], int, _Spelling | None]]:
    """The run of operators from this place, short of any that are only the start of a word."""
    run: list[tuple[re.Match[str], int, _Spelling | None]] = []
    known = [*_FOREIGN, *((pattern, stage, None) for pattern, stage in _NATIVE)]
    while True:
        matches = ((re.compile(pattern).match(formula, place), stage, spelling) for pattern, stage, spelling in known)
        if not (step := next(((found, stage, spelling) for found, stage, spelling in matches if found), None)):
            break
        run.append(step)
        place = step[0].end()
    while run and formula[run[-1][0].end() :][:1].isalpha():
        run.pop()
    return run


def _spelled(term: _Term, die: str, *, leads: bool) -> str:
    spelling = f"{term.count}{die}"
    for stage, text in sorted(term.steps, key=lambda step: step[0]):
        if stage == _FAILURE and term.by_threshold and text[1:].isdigit():
            spelling += f"f{term.up_to(text[1:])}"
        elif spelling.endswith("!") and text.startswith(tuple("<>=p!")):
            spelling = f"{spelling[:-1]}e{term.highest}{text}"
        else:
            spelling += f" {text}" if spelling.endswith(("u", "uo")) and stage == _SUCCESS else text
    if term.further:
        return f"({spelling}+{term.further}{die})"
    counts = next((text for stage, text in term.steps if stage == _SUCCESS), None)
    return f"({spelling})" if counts and not (leads and _counts_unbracketed(term, counts)) else spelling


def _counts_unbracketed(term: _Term, test: str) -> bool:
    """Whether this comparison is sure not to be read as a target for the total."""
    number = int(test.lstrip("<>="))
    edge = (test.startswith(">=") and number == term.highest) or (test.startswith("<=") and number == term.lowest)
    keeps_one = any(re.fullmatch(r"k[hlm]?1?", text) for _, text in term.steps)
    return term.count > 1 and not keeps_one and (edge or term.lowest < number < term.highest)

"""Runs the LALR table that lark makes from a grammar.

lark's own loop tracks lines and builds several objects for each parse and token, which for a short expression is most
of the time of a roll. This one does only what the notation needs, and a test holds it to the same results.
"""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from lark import Lark
from lark.grammar import Rule

from .hints import Unreadable

_END = "$END"


class Token(str):
    type: str
    start_pos: int


class _Reduction(NamedTuple):
    name: str
    size: int
    # None for a rule whose parts go straight into its parent.
    build: Callable[[list[Any]], Any] | None


class Driver:
    """As with a lark Transformer, `builder` has a method for each rule. Spaces between tokens are skipped."""

    def __init__(self, grammar: str, builder: object) -> None:
        lark = Lark(grammar, parser="lalr", maybe_placeholders=False)
        table = lark.parse_interactive("").parser_state.parse_conf
        self._first, self._last = table.start_state, table.end_state
        self._actions: dict[int, dict[str, Any]] = {
            state: {str(name): _reduction(to, builder) if isinstance(to, Rule) else to for name, (_, to) in row.items()}
            for state, row in table.states.items()
        }
        self._punctuation = {
            part.name for r in lark.rules for part in r.expansion if getattr(part, "filter_out", False)
        }
        terminals = sorted(lark.terminals, key=lambda t: (-t.priority, -t.pattern.max_width, -len(t.pattern.value)))
        # Each state looks only for the tokens that can come next.
        self._scanners = {
            state: re.compile(
                " *+(?:"
                + "".join(f"(?P<{t.name}>{t.pattern.to_regexp()})|" for t in terminals if t.name in row)
                + r"\Z)"
            ).match
            for state, row in self._actions.items()
        }

    def parse(self, text: str) -> Any:
        actions, place = self._actions, 0
        # For each state on the stack, `starts` says where in `values` its parts begin.
        states, starts = [self._first], [0]
        values: list[Any] = []
        while found := self._scanners[states[-1]](text, place):
            kind = found.lastgroup or _END
            while isinstance(action := actions[states[-1]].get(kind), _Reduction):
                name, size, build = action
                if build:
                    values[starts[-size] :] = [build(values[starts[-size] :])]
                del states[-size:], starts[len(starts) - size + 1 :]
                states.append(actions[states[-1]][name])
                if states[-1] == self._last:
                    return values[0]
            if action is None:
                break
            states.append(action)
            starts.append(len(values))
            if kind not in self._punctuation:
                token = Token(found[kind])
                token.type, token.start_pos = kind, found.start(kind)
                values.append(token)
            place = found.end()
        raise Unreadable(len(text) - len(text[place:].lstrip(" ")))


def _reduction(rule: Rule, builder: object) -> _Reduction:
    name = str(rule.origin.name)
    return _Reduction(name, len(rule.expansion), None if name[0] == "_" else getattr(builder, rule.alias or name))

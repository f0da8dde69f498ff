"""Reading an ability's text as its game's effects, and the words that are only said."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ..core import limits
from ..core.enemy_rules import Effect
from ..core.names import clean, fold, listed
from ..core.refusal import Refusal
from ..core.table import Table
from .page import MOST_ABILITIES, Ability, Cue
from .rules import COUNT, MOST_WOUNDS, count_in, enemy_rules, phrase

_NAME_ENDS = re.compile(r"\s*[:：]\s*|\s[-–—]\s|\s*—\s*")
_SENTENCE_ENDS = re.compile(r"(?<=[.!?;])\s+|(?<=[;。；])")
_JOINER = re.compile(r",? (?:and|then|plus|&) |, ?", re.IGNORECASE)
_ALL = r"(?:everyone|everybody|the (?:whole )?party|all (?:PCs|characters)|each (?:PC|character))"
_EVERYONE = re.compile(rf"^{_ALL}\b[:,]? ?|,? (?:(?:to|on|for|against) (?:{_ALL}|all)|\(?{_ALL}\)?|each)$", re.I)
_VERB = re.compile(r"^(?:(?:deal|inflict|cause|impose|give|take|make|get|suffer)s?|calls? for|has|have|is|are) ", re.I)
_CUES: dict[Cue, str] = {
    "at the start": "(?:at )?(?:the )?(?:start|beginning)|first",
    "at half": "(?:at )?half(?:[- ]?way)?",
    "on a 1": "on (?:a )?(?:1|one)",
    "on a critical": "on (?:a )?(?:crit(?:ical)?|6|six)",
    "on a failed risk": "on (?:a )?(?:failed risk(?: check)?|complication)",
}
_AFTER_THE_NAME = re.compile(r"[^:：(]+?(?P<brackets> ?\((?P<words>[^()]+)\))")


@dataclass(frozen=True)
class Reading:
    """What an ability's text was read as."""

    effects: Sequence[Effect[Table]] = ()
    said: str = ""
    # Why it cannot be played, as when a setting has changed since it was written.
    fault: str = ""
    cue: Cue | None = None

    @property
    def has_target(self) -> bool:
        """Whether the GM picks whom it is used on."""
        return any(effect.aim == "chosen" for effect in self.effects)

    @property
    def does(self) -> str:
        if self.fault:
            return f"It cannot be played. {self.fault}"
        if not self.effects:
            return f"It only says “{self.said}”" if self.said else "It only says its name."
        does = listed(f"{each.told} (everyone)" if each.aim == "everyone" else each.told for each in self.effects)
        return f"It {does}. It says “{self.said}”" if self.said else f"It {does}."

    @property
    def told(self) -> str:
        """The whole reading, for the GM."""
        told = f"{self.does} You pick the target." if self.has_target else self.does
        return f"{told} With no GM, it is used {self.cue}." if self.cue else told


def parse_ability(table: Table, line: str) -> Ability:
    """An ability from a line such as "Boathook: 1 wound". One that cannot be played is refused."""
    line = re.sub(r"^[-*•] ", "", clean(line, "ability", limits.NAME + limits.NOTE + 2))
    line, cue = _without_cue(line)
    name, *rest = _NAME_ENDS.split(line, maxsplit=1)
    if not rest and (bracketed := re.fullmatch(r"(.+?) \((.+)\)\.?", line)):
        name, *rest = bracketed.groups()
    if not name or len(name) > limits.NAME:
        raise Refusal(
            f"“{line[:40]}” needs a name of at most {limits.NAME} characters, then a colon, like “Boathook: 1 wound”."
        )
    ability = Ability(name=name, effect=clean("".join(rest), "ability's text", limits.NOTE, required=False))
    if not rest and (bare := read_ability(table, ability.but(effect=name))) and (bare.effects or bare.fault):
        ability = ability.but(effect=name)
    if fault := read_ability(table, ability).fault:
        raise Refusal(f"The ability “{name}” cannot be played. {fault}")
    return ability.but(cue=cue)


def _without_cue(line: str) -> tuple[str, Cue | None]:
    """Takes the moment out of "Howl (at the start): disadvantage". Any other brackets stay."""
    if found := _AFTER_THE_NAME.match(line):
        for cue, pattern in _CUES.items():
            if phrase(pattern, found["words"].strip(" .")):
                return line[: found.start("brackets")] + line[found.end() :], cue
    return line, None


def parse_abilities(table: Table, lines: Iterable[str]) -> tuple[Ability, ...]:
    typed = list(lines)
    if len(typed) > MOST_ABILITIES:
        raise Refusal(f"An enemy can have {MOST_ABILITIES} abilities, one on each line, and that is {len(typed):,}.")
    abilities: dict[str, Ability] = {}
    for ability in (parse_ability(table, line) for line in typed):
        if abilities.setdefault(fold(ability.name), ability) is not ability:
            raise Refusal(f"Two abilities are called “{ability.name}”. Rename one, since each is a button.")
    return tuple(abilities.values())


def ability_line(ability: Ability) -> str:
    """The line that `parse_ability` reads."""
    name = f"{ability.name} ({ability.cue})" if ability.cue else ability.name
    return f"{name}: {ability.effect}" if ability.effect else name


def read_ability(table: Table, ability: Ability) -> Reading:
    """Reads each sentence as effects if every word of it is one, so that "1 wound if they are wet" is only said."""
    effects: list[Effect[Table]] = []
    said = []
    for sentence in filter(None, map(str.strip, _SENTENCE_ENDS.split(ability.effect))):
        words, for_all = _EVERYONE.subn("", unicodedata.normalize("NFKC", sentence).rstrip(".!;。 "))
        try:
            found = _effects(table, words)
        except Refusal as refusal:
            return Reading(fault=str(refusal))
        effects += [replace(each, aim="everyone") if for_all and each.aim == "chosen" else each for each in found]
        said += [] if found else [sentence]
    return Reading(effects, " ".join(said).rstrip(";"), cue=ability.cue)


def _effects(table: Table, words: str) -> list[Effect[Table]]:
    if whole := _effect(table, words):
        return [whole]
    parts = [_effect(table, part) for part in _JOINER.split(words)]
    return list(filter(None, parts)) if all(parts) else []


def _effect(table: Table, words: str) -> Effect[Table] | None:
    rules, words = enemy_rules(table), _VERB.sub("", words.strip())
    if found := phrase(rf"(?:{COUNT} ?)?wounds?", words):
        return rules.wounds(table, count_in(found, "number of wounds", MOST_WOUNDS))
    return rules.effect(table, words) if words else None

"""From lines to statements: which label each number, text and entry stands under."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from ...core import limits
from ...core.from_text import Said
from ...core.lists import COMMAS, SEMICOLONS, bracketed, is_measure, outside_brackets, parts, things_on
from ...core.names import fold
from ...core.refusal import Refusal
from .lines import Line
from .prose import with_prose
from .vocabulary import NAME, NUMBER, QUOTED, Vocabulary, key_of

_LABELLED = re.compile(r"(?i:my )?(?P<label>[^:：=()]{1,30}?) ?(?:\([\d /]+\) ?)?(?:(?:[:：=—]| [-–] ) ?(?P<text>.*))?")
_CELLS = re.compile(r"(?P<label>[^|,;]{1,30}?) ?[|,;] ?(?P<rest>.+)")
# "skills archery, herbalism". With a verb or a sign after it, the first word is no heading.
_NO_COLON = re.compile(r"([^\W\d]+s)[ -](?!(?:are|were|and|of|in|include)\b)([^\W\d][^:：.]*\.?)")
_NEXT_LABEL = re.compile(r"[.;,] (?P<label>[^:：.;,]{1,30})[:：]")
_PLAYER = re.compile(r"(?:lent to )?(?:<@!?\d+>|@\S).*")
_PRONOUNS = re.compile(r"(?:he|she|they|it|xe|ze|any)(?:/[^\W\d]+){1,3}", re.IGNORECASE)
_NAMED = re.compile(
    rf"(?:(?:my )?name is )?(?P<name>.*?)(?:(?:,| [-–—])? \(?(?P<pronouns>{_PRONOUNS.pattern})\)?)?:?", re.IGNORECASE
)
# A phone puts a stop for two spaces. One before or after a number ends what that number belongs to.
_STOP = re.compile(r"(?<=\d)\. |\. (?=[^\W\d]+:? ?[+-]?\d)")
_EMOJI = re.compile(r"[\u200d\u2600-\u27bf\u2b50\ufe0f\U0001f300-\U0001faff]+ ?")
# What heads numbers, and what /sheet says of the builder.
_FURNITURE = re.compile(
    r"(?:(?:stats|statistics|attributes|ability scores|scores)\b:?|stat \| \w+$|still to choose:.*)(?: |$)", re.I
)
# What heads prose, and so ends a list.
_PROSE = ("backstory", "background", "biography", "description", "appearance", "personality")
_NOTHING = ("none", "-", "—", "n/a")


def statements(lines: Iterable[Line], words: Vocabulary) -> Sequence[Said]:
    """All that the lines say. The first is the character's name, unless it says something else or another does."""
    reader, every = _Reader(words), list(_without_number_tables(list(lines), words))
    first = next((line for line in every if line.text), None)
    said = [each for line in every for each in reader.read(line, is_title=line is first and line.is_heading)]
    if first and said and said[0].line == first.number and not any(each.label == NAME for each in said):
        said[:1] = [said[0]] if said[0].label or ":" in said[0].text[:-1] else _named(said[0])
    return with_prose(said, every, words)


def _named(said: Said) -> list[Said]:
    found = _NAMED.fullmatch(said.text)
    assert found
    pronouns = [replace(said, label="pronouns", text=found["pronouns"])] if found["pronouns"] else []
    return [replace(said, label=NAME, text=found["name"]), *pronouns]


def _without_number_tables(lines: Sequence[Line], words: Vocabulary) -> Iterator[Line]:
    """The lines, with a row of labels over a row of numbers made into one line of pairs."""
    changed: dict[int, str] = {}
    for above, below in pairwise(line for line in lines if line.text):
        labels, numbers = (
            re.split(r" ?[|,;] ?" if re.search("[|,;]", row) else " ", row) for row in (above.text, below.text)
        )
        if sum(key_of(each) in words.numbers for each in labels) > max(1, len(labels) // 2) and NUMBER.fullmatch(
            numbers[0]
        ):
            if len(labels) != len(numbers):
                raise Refusal(
                    f"Line {below.number:,} has {len(numbers)} values under the {len(labels)} labels of line "
                    f"{above.number:,}. Give one for each."
                )
            changed |= {above.number: "", below.number: " | ".join(map(" ".join, zip(labels, numbers, strict=True)))}
    return (line._replace(text=changed.get(line.number, line.text)) for line in lines)


class _Reader:
    """Reads lines in order, and knows which list they are under."""

    def __init__(self, words: Vocabulary) -> None:
        self._words = words
        self._list = ""
        # The last line of that list, if it has had one, and whether a blank line has come since.
        self._last: Line | None = None
        self._gap = False

    def read(self, line: Line, *, is_title: bool) -> Iterator[Said]:
        if not line.text:
            self._gap = True
            return
        said, gap, self._gap = Said(line.number, line.text, text=line.text), self._gap, False
        if (
            line.is_heading
            or (not line.bullet and fold(line.text) in _PROSE)
            or (self._last and not line.bullet and (gap or self._last.bullet))
        ):
            self._open("")
        kind = self._words.kinds.get(self._list)
        # /sheet gives a long entry this bullet, and a sentence may say anything.
        if self._list and (line.bullet == "•" or (line.bullet and kind and kind.quoted)) and line.text[-1] != ":":
            self._last = line
            yield replace(said, label=self._list, text=_unquoted(line.text))
        elif furniture := _FURNITURE.match(line.text):
            self._open("")
            yield from self._segments(line, line.text[furniture.end() :])
        elif is_title and key_of(line.text) not in self._words.lists and ":" not in line.text:
            yield said
        elif self._list and not self._is_labelled(line.text):
            yield from self._listed(line)
        else:
            yield from self._segments(line, self._with_colon(line.text))

    def _open(self, label: str) -> None:
        self._list, self._last = label, None

    def _label_of(self, text: str) -> tuple[str, str] | None:
        """The label that a list or a text starts with, and what follows it."""
        found = _LABELLED.fullmatch(text)
        key = key_of(_EMOJI.sub("", found["label"])) if found else ""
        if found and key in self._words.lists:
            return self._words.lists[key], found["text"] or ""
        if found and found["text"] is not None and (label := self._words.texts.get(key)):
            return label, found["text"]
        return None

    def _is_labelled(self, text: str) -> bool:
        return text.endswith((":", "：")) or self._label_of(self._with_colon(text)) is not None

    def _with_colon(self, text: str) -> str:
        """A table's row whose first cell is a label, or a list that lacks its colon, with one."""
        found, words = _CELLS.fullmatch(text), self._words
        if (bare := _NO_COLON.fullmatch(text)) and not self._list and key_of(bare[1]) in words.lists:
            return f"{bare[1]}: {bare[2]}"
        if found is None or not any(
            key_of(found["label"]) in known for known in (words.numbers, words.texts, words.lists)
        ):
            return text
        return f"{found['label']}: {_unquoted(found['rest'].rstrip(',; '))}"

    def _listed(self, line: Line) -> Iterator[Said]:
        """A line under a heading: its entries, unless it is all numbers with their labels."""
        pieces = parts(line.text, "·|")
        numbers = [
            self._pairs(line, part) for piece in parts(self._with_colon(line.text), "·|") for part in parts(piece)
        ]
        defined = any(self._words.defines(self._list, piece.rstrip("0123456789 ")) for piece in pieces)
        if all(numbers) and not defined:
            yield from (said for pairs in numbers for said in pairs)
            return
        self._last = line
        for text in pieces if pieces[1:] else self._entries(line, self._list, line.text, inline=False):
            yield Said(line.number, text, self._list, text)

    def _segments(self, line: Line, text: str) -> Iterator[Said]:
        segments = [each for piece in parts(text, "·|") for each in self._sentences(piece)]
        in_subtitle, inline = any(map(_PLAYER.fullmatch, segments)), ""
        self._open("")
        for segment in segments:
            label, rest = self._label_of(segment) or ("", "")
            if label in self._words.texts.values():
                said, inline = Said(line.number, segment, label, _unquoted(rest)), ""
                yield from _named(said) if label == NAME else [said]
            elif label:
                inline = label
                self._open(label if not rest or rest[-1] in COMMAS else "")
                entries = [""] if fold(rest) in _NOTHING else self._entries(line, label, rest, inline=True)
                yield from (Said(line.number, each or segment, label, each) for each in entries)
            elif inline and not self._pairs(line, segment):
                yield Said(line.number, segment, inline, segment)
            elif not (in_subtitle and (_PLAYER.fullmatch(segment) or segment == "away")):
                yield from (replace(said, in_subtitle=in_subtitle) for said in self._loose(line, segment))

    def _sentences(self, text: str) -> list[str]:
        """The text cut before each label that follows a stop, as in "Skills: Archery. Talents: Tough"."""
        words, outside = self._words, set(outside_brackets(text))
        labels = words.numbers.keys() | words.texts.keys() | words.lists.keys()
        cuts = [
            at.start() for at in _NEXT_LABEL.finditer(text) if at.start() in outside and key_of(at["label"]) in labels
        ]
        return [text[start + 1 : end].strip() for start, end in pairwise([-1, *cuts, len(text)])]

    def _loose(self, line: Line, text: str) -> Iterator[Said]:
        """Numbers with their labels, and the phrases between them."""
        before, inside = bracketed(text)
        if inside and not self._pairs(line, text) and all(self._pairs(line, part) for part in parts(inside)):
            text = f"{before}, {inside}"
        pieces = (piece for part in parts(text) for piece in ([part] if self._pairs(line, part) else _STOP.split(part)))
        clauses = [clause for piece in pieces for clause in self._clauses(line, piece)]
        if not any(pairs for _, pairs in clauses):
            clauses = [(text, [])]
        for are_pairs, run in groupby(clauses, lambda clause: bool(clause[1])):
            if are_pairs:
                yield from (said for _, pairs in run for said in pairs)
                continue
            phrase = ", ".join(part for part, _ in run)
            yield self._switch(line, phrase) or Said(
                line.number, phrase, "pronouns" if _PRONOUNS.fullmatch(phrase) else "", phrase
            )

    def _clauses(self, line: Line, part: str) -> list[tuple[str, list[Said]]]:
        halves = [(half, self._pairs(line, half)) for half in re.split(r"(?:^| )and ", part) if half]
        before, *after = re.split(" [-–—] ", part, maxsplit=1)
        if after and not self._pairs(line, part) and (pairs := self._pairs(line, after[0])):
            return [(before, self._pairs(line, before)), (after[0], pairs)]
        return halves if all(pairs for _, pairs in halves) else [(part, [])]

    def _switch(self, line: Line, text: str) -> Said | None:
        """A number's label with a word for its value, as in "Shield: yes". Its field says what is wrong with it."""
        found = _LABELLED.fullmatch(text)
        label = self._words.numbers.get(key_of(found["label"])) if found and found["text"] else None
        return Said(line.number, text, label, found["text"]) if found and label else None

    def _pairs(self, line: Line, text: str) -> list[Said]:
        """The numbers in "Brute 6 Swift 12" or "40 XP". There are none unless it says nothing else."""
        text = _EMOJI.sub("", text).strip().removesuffix(".")
        for pattern in (self._words.label_first, self._words.number_first):
            pairs, place = [], 0
            while found := pattern.match(text, place):
                label, place = self._words.numbers.get(key_of(found["label"]), ""), found.end()
                most = NUMBER.search(found["most"])
                pairs.append(
                    Said(
                        line.number,
                        found[0].strip(" /"),
                        label,
                        found["number"],
                        most[0] if most else "",
                        found["note"] or "",
                    )
                )
            if place == len(text):
                return pairs
        return []

    def _entries(self, line: Line, label: str, text: str, *, inline: bool) -> list[str]:
        """The entries in a heading's own line, or in one of the lines under it."""
        kind = self._words.kinds.get(label)
        if kind and re.fullmatch(r"(?:[,;. \[\]]|\band\b)*", QUOTED.sub("", text)):
            return QUOTED.findall(text)
        if kind is None or label == "note" or (kind.quoted and not inline):
            return [text] if text else []
        text = text.removesuffix(".") if inline else text
        if len(clauses := parts(text, SEMICOLONS)) > 1 or (_has_colon(text) and not inline):
            return [clause.removeprefix("and ") for clause in clauses]
        if kind.quoted:
            return _sentences_in(line, label, text)
        entries: list[str] = []
        for part in things_on(text) if kind.portable and not inline else parts(text):
            if entries and self._goes_on(entries[-1], part):
                entries[-1] += f", {part}"
            else:
                entries.append(part)
        return [*entries[:-1], *self._last_of(label, entries)] if entries else []

    def _goes_on(self, entry: str, part: str) -> bool:
        """Whether what follows a comma is more of the entry before it."""
        is_detail = part[0] in "+-−" or (_has_colon(entry) and not part[0].isupper() and not _has_colon(part))
        return is_detail or is_measure(part) or bool(self._words.trailing.fullmatch(part))

    def _last_of(self, label: str, entries: Sequence[str]) -> list[str]:
        """The end of a list, without its "and". With nothing before it, "Hide and Seek" is one entry."""
        last, outside = entries[-1], set(outside_brackets(entries[-1]))
        if entries[1:] and last.startswith(("and ", "& ")):
            return [last.partition(" ")[2]]
        cut = next((found for found in re.finditer(" (?:and|&) ", last) if found.start() in outside), None)
        if cut is None or self._words.defines(label, bracketed(last)[0]):
            return [last]
        halves = [last[: cut.start()], last[cut.end() :]]
        known = all(self._words.defines(label, bracketed(half)[0]) for half in halves)
        # Things come in pairs, as a bow and arrows do, so a second one takes a capital.
        is_next = bool(entries[1:]) and not (self._words.kinds[label].portable and halves[1][:1].islower())
        return halves if known or is_next else [last]


def _has_colon(text: str) -> bool:
    return any(text[at] in ":：" for at in outside_brackets(text))


def _sentences_in(line: Line, kind: str, text: str) -> list[str]:
    """Entries that are sentences, with commas between. That is clear only if all of them begin in one case."""
    sentences = [part.removeprefix("and ") for part in parts(text)]
    if len({sentence[0].islower() for sentence in sentences}) > 1:
        raise Refusal(
            f"Line {line.number:,} could be one {kind} or several: “{text[: limits.NAME]}”. Put semicolons between "
            "several, or quotes around one."
        )
    return sentences


def _unquoted(text: str) -> str:
    found = QUOTED.fullmatch(text)
    return found[1] if found else text

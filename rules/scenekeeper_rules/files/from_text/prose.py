"""Picking a name, numbers and lists out of a text that is all sentences, as a book's example is."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from ...core.from_text import Said
from .lines import Line
from .vocabulary import NAME, QUOTED, Vocabulary, key_of

_WORD = re.compile(r"[^\W\d]+")
_CAPITALISED = r"[A-ZÀ-Þ][\w’'-]{1,30}"
_TITLE = rf"{_CAPITALISED}(?: (?:of |the )?{_CAPITALISED}){{0,4}}"
_AND = r"(?:,? and |, )"
_TITLES = re.compile(rf"{_TITLE}(?:{_AND}{_TITLE})+|(?<=^ are ){_TITLE}")
_INTRODUCED = re.compile(rf"\b(?:character,|character is|name is|called|named) (?P<name>{_TITLE})")
_SUBJECT = re.compile(rf"(?!(?:He|She|It|This|There|Here) )(?P<name>{_TITLE})(?:, an?| is| was| has) ")
_LONGEST_NAME = 8


def with_prose(said: Sequence[Said], lines: Sequence[Line], words: Vocabulary) -> Sequence[Said]:
    """The statements, with what the sentences say. Beside any line of a sheet, they are only a story."""
    wordy = {each.line for each in said if not each.label or (each.label == NAME and _is_sentence(each.text))}
    if not wordy or any(each.label != NAME and each.line not in wordy for each in said):
        return said
    kept = [each for each in said if each.line not in wordy]
    prose = [line for line in lines if line.number in wordy]
    names = [] if kept else list(_names(prose))[:1]
    by_line = {number: list(run) for number, run in groupby(said, lambda each: each.line)}
    gleaned = False
    for line in prose:
        own = by_line[line.number]
        found = [each for each in own if each.label and not (each.label == NAME and _is_sentence(each.text))]
        known = {each.label for each in found}
        more = [*(each for each in names if each.line == line.number), *_numbers(line, words), *_lists(line, words)]
        if more := [each for each in more if each.label not in known]:
            parts = tuple(each.typed for each in (*found, *more))
            own, gleaned = [*found, *more, Said(line.number, line.text, text=line.text, gleaned=parts)], True
        kept += own
    return kept if gleaned else said


def _is_sentence(name: str) -> bool:
    return len(name.split()) > _LONGEST_NAME or bool(_SUBJECT.match(name))


def _names(lines: Sequence[Line]) -> Iterator[Said]:
    for line in lines:
        if found := (line is lines[0] and _SUBJECT.match(line.text)) or _INTRODUCED.search(line.text):
            yield Said(line.number, found["name"], NAME, found["name"])


def _numbers(line: Line, words: Vocabulary) -> Iterator[Said]:
    for found in words.in_a_sentence.finditer(line.text):
        word, number = found["label"] or found["unit"], found["number"] or found["aside"] or found["first"]
        if label := words.numbers.get(key_of(word)):
            yield Said(line.number, f"{word} {number}", label, number)


def _lists(line: Line, words: Vocabulary) -> Iterator[Said]:
    """What follows a word such as "talents": the quotations, or else a run of capitalised names in its sentence."""
    headings = [
        (found, kind)
        for found in _WORD.finditer(line.text)
        if (kind := words.lists.get(key_of(found[0]), "")) in words.kinds and key_of(found[0]) != kind
    ]
    ends = [*(found.start() for found, _ in headings[1:]), len(line.text)]
    for (found, kind), end in zip(headings, ends, strict=False):
        after = line.text[found.end() : end]
        titles = _TITLES.search(after.partition(". ")[0])
        for entry in QUOTED.findall(after) or (re.split(_AND, titles[0]) if titles else []):
            yield Said(line.number, entry, kind, entry)

"""Working out who typed what. Nothing stored says so, so a text belongs to whoever's action first held it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count, groupby
from typing import Any, NamedTuple

from ...core.character import Character
from ...core.entity import Entity
from ...core.events import Event, Noted, Reworded
from ...core.model import BLANKED
from ...core.table import Game
from ...journal.events import PageRevealed
from ...story.speech import Spoken
from ..campaigns import Action, LoggedAction
from ..privacy import sets_a_scene, writer_of
from .erasure import Blank, Erasure
from .phrases import Phrases, Word, in_pieces, outermost, phrase_key, strings_in, words_of
from .vocabulary import vocabulary_of

# Blanked names are numbered to keep them apart. Folding leaves this form as it is, so their keys still find them.
_NUMBERED = "[removed#{}]"
_NUMBERED_ALREADY = re.compile(r"\[removed#([0-9]{1,9})\]")


class Sighting(NamedTuple):
    """An action that held a text. The least is the earliest, and an event counts before an entity."""

    action: int
    in_entity: bool
    user: int


_NEVER = Sighting(2**63, True, 0)


@dataclass
class _Text:
    """All that is known of the stored strings that have one phrase key."""

    spelling: str
    first: Sighting = _NEVER
    # The first time that it was a sentence of the bot's, which quotes whatever is inside it.
    as_sentence: Sighting = _NEVER
    # Whether it is in an entity that outlasts the user's leaving.
    stays_in_play: bool = False
    # Whether it was in an entity that is no one character's.
    on_table: bool = False
    # The users on whose characters' sheets it has been, or in events about those alone.
    on_sheets: set[int] = field(default_factory=set)
    told_of: set[int] = field(default_factory=set)


def _cuts(text: str) -> Iterator[str]:
    """A label's name and detail, each without the numbers at its ends, and in pieces if it is long."""
    for part in re.split("[()]", text):
        words = words_of(part)
        places = [place for place, word in enumerate(words) if not word.is_number]
        for piece in in_pieces(words[places[0] : places[-1] + 1] if places else []):
            yield part[piece[0].start : piece[-1].end]


class Authorship:
    """One campaign's texts and their authors. Show it the log, then the entities, and ask for one user's `erasure`."""

    def __init__(self, game: Game[Any], user: int, owners: Mapping[int, int]) -> None:
        """`owners` has the user of each character that has one."""
        self._game, self._user, self._owners = game, user, owners
        self._vocabulary = vocabulary_of(game)
        self._texts: dict[str, _Text] = {}
        self._keys: dict[str, str] = {}
        self._actors: dict[int, int] = {}
        # The user of the first action that told of each character or scene.
        self._introduced_by: dict[int, int] = {}
        # The users who have started a scene as a GM.
        self._set_scenes: set[int] = set()
        # The actions that wrote each page, oldest first.
        self._writings: dict[int, list[Sighting]] = defaultdict(list)
        self._display_names: dict[str, set[int]] = defaultdict(set)
        self._character_names: dict[str, set[int]] = defaultdict(set)
        # The texts of each of the user's actions, and whether it concerned another player's character.
        self._own_actions: list[tuple[set[str], bool]] = []
        self._figures: set[str] = set()

    def see_action(self, logged: LoggedAction) -> None:
        action = logged.action
        sighting = Sighting(action.number, False, action.user)
        self._actors[action.number] = action.user
        self._display_names[self.see_text(action.user_name, Sighting(0, False, action.user))].add(action.user)
        self._see_who_sets_scenes(logged)
        keys, concerns_others = set(), False
        for event in logged.events:
            for subject in filter(None, (event.character, event.scene)):
                self._introduced_by.setdefault(subject, action.user)
            for written in event.wrote():
                self._writings[written].append(sighting._replace(in_entity=True))
            owner = self._owners.get(event.character or 0)
            concerns_others |= owner not in (None, self._user)
            by_writer = self._writing_of(event, action)
            for key in (self.see_text(text, by_writer) for text in self._copyable(event, by_writer.user)):
                keys.add(key)
                if isinstance(event, Noted):
                    self._texts[key].as_sentence = min(self._texts[key].as_sentence, sighting)
                if owner and event.scene is None:
                    self._texts[key].told_of.add(owner)
        if action.user == self._user:
            self._own_actions.append((keys, concerns_others))

    def _see_who_sets_scenes(self, logged: LoggedAction) -> None:
        if logged.action.user and sets_a_scene(logged):
            self._set_scenes.add(logged.action.user)
        for event in logged.events:
            if event.scene and (page := event.set_from()) is not None:
                self._introduced_by[event.scene] = self._writings.get(page, [_NEVER])[-1].user

    def _writing_of(self, event: Event, action: Action) -> Sighting:
        """Whose an event's texts are. Anyone's action can bring out what a GM prepared."""
        if isinstance(event, PageRevealed) and (writings := self._writings.get(event.page)):
            return writings[-1]
        if event.PREPARED and event.scene and action.user not in self._set_scenes:
            return Sighting(action.number, False, self._introduced_by[event.scene])
        return Sighting(action.number, False, writer_of(event, action))

    def _copyable(self, event: Event, writer: int) -> list[str]:
        """An event's texts, but for the user's speech. The bot never copies that, so a match is someone else's own."""
        is_speech = isinstance(event, Spoken | Reworded) and writer == self._user
        return (event.but(text="") if is_speech else event).free_texts()

    def see_entity(self, entity: Entity, *, after_known: bool) -> None:
        """Takes in an entity or a before-image. `after_known` says that what it replaced is shown as well.

        Then what is new in it came from the action that wrote it. Otherwise its owner or maker is the likelier, and
        for a GM's page whoever last wrote in it, since anyone's action may have revealed it since.
        """
        owner = entity.owner or self._owners.get(getattr(entity, "character", None) or 0)
        writer = self.writer_of(entity)
        author = writer if after_known else owner or self._introduced_by.get(entity.id, writer)
        writings = [each for each in self._writings.get(entity.id, ()) if each.action <= entity.revision]
        is_known = after_known or owner or not writings
        sighting = Sighting(entity.revision, True, author) if is_known else writings[-1]
        for string in strings_in(entity.model_dump(mode="json", exclude={"picture"})):
            text = self._texts[self.see_text(string, sighting)]
            text.stays_in_play |= owner != self._user
            text.on_table |= owner is None and not getattr(entity, "character", None)
            if owner and isinstance(entity, Character):
                text.on_sheets.add(owner)
        if isinstance(entity, Character):
            self._figures.update(phrase_key(entry.detail) for entry in entity.entries if self._is_figures(entry.detail))
            if owner:
                self._character_names[phrase_key(entity.name)].add(owner)

    def see_text(self, text: str, sighting: Sighting = _NEVER) -> str:
        """Takes in one string, and returns its key."""
        if text not in self._keys:
            self._keys[text] = phrase_key(text)
        key = self._keys[text]
        known = self._texts.get(key) or self._texts.setdefault(key, _Text(text))
        if sighting < known.first:
            known.first, known.spelling = sighting, text
        return key

    def writer_of(self, entity: Entity) -> int:
        """The user who last changed it, or 0."""
        return self._actors.get(entity.revision, 0)

    def erasure(self, begun: Mapping[str, Blank]) -> Erasure:
        """The user's phrases and their blanks, with those of an erasure that was `begun` and cut short."""
        quotes, typed = self._take_apart()
        handed_on = self._handed_on(quotes)
        names = {key for key in typed if self._is_their_name(key)}
        theirs = names | {key for key in typed if self._is_theirs(key) and not self._is_also_others(key, handed_on)}
        taken = (*self._keys, *(blank.text or "" for blank in begun.values()))
        numbers = count(max((int(n) for text in taken for n in _NUMBERED_ALREADY.findall(text)), default=0) + 1)
        blanks = dict(begun)
        for key in sorted(theirs - set(begun), key=lambda key: self._texts[key].first):
            numbered = self._texts[key].stays_in_play and key not in names
            blank = Blank(_NUMBERED.format(next(numbers)) if numbered else BLANKED)
            is_everyday = key in self._vocabulary.words and len(words_of(self._texts[key].spelling)) == 1
            blanks[key] = blank._replace(where="capitalised" if key in names else "alone") if is_everyday else blank
        return Erasure(dict.fromkeys(self._spared(theirs, quotes), Blank(None)) | blanks, self._game.kinds)

    def _take_apart(self) -> tuple[dict[str, set[str]], set[str]]:
        """The keys that each text has inside it, and the texts that someone typed.

        A text that is made only of other texts, the game's terms and numbers was put together by the bot, and so was
        a `Noted`. Its parts date from it, and in a `Noted` whatever is left over was typed too.
        """
        vocabulary, texts = self._vocabulary, self._texts
        for key, text in list(texts.items()):
            self._see_cuts_of(key, text)
        known = Phrases({*texts, *vocabulary.terms})
        quotes: dict[str, set[str]] = {}
        typed = set()
        # The longest first, so that a date passes down to the parts of parts.
        for key, text in sorted(texts.items(), key=lambda pair: -len(pair[0])):
            words = words_of(text.spelling)
            inside = [found for found in known.within(words) if found.key != key]
            quotes[key] = {found.key for found in inside if found.key in texts}
            if key in vocabulary.terms:
                continue
            is_name = key in self._display_names or key in self._character_names
            if not is_name and (key in vocabulary.texts or key in self._figures):
                continue
            covered = {place for found in inside for place in range(found.first, found.after)}
            left = [place not in covered and not word.is_number for place, word in enumerate(words)]
            if any(left) or is_name:
                typed.add(key)
            quoted = text.as_sentence if any(left) or is_name else text.first
            for part in (found.key for found in outermost(inside) if found.key in texts):
                texts[part].first = min(texts[part].first, quoted)
            if text.as_sentence != _NEVER:
                runs = self._left_over(words, left)
                typed.update(self.see_text(text.spelling[run[0].start : run[-1].end], quoted) for run in runs)
        return quotes, typed - {"", phrase_key(BLANKED)}

    def _see_cuts_of(self, key: str, text: _Text) -> None:
        """Takes in the parts of a text that may be quoted without the rest."""
        if text.as_sentence != _NEVER or key in self._vocabulary.texts:
            return
        for part in _cuts(text.spelling):
            cut_key = self.see_text(part, text.first)
            cut = self._texts[cut_key]
            cut.stays_in_play |= text.stays_in_play
            cut.on_table |= text.on_table
            cut.on_sheets |= text.on_sheets
            cut.told_of |= text.told_of
            if key in self._figures:
                self._figures.add(cut_key)

    def _left_over(self, words: list[Word], left: list[bool]) -> Iterator[list[Word]]:
        """The runs of a sentence's words that nothing else accounts for, unless all are everyday ones."""
        for is_left, pairs in groupby(zip(words, left, strict=True), key=lambda pair: pair[1]):
            run = [word for word, _ in pairs]
            if is_left and any(word.key not in self._vocabulary.words for word in run):
                yield run

    def _is_figures(self, detail: str) -> bool:
        """Whether a sheet's detail is only numbers and the game's words for them, such as "1d8, heavy"."""
        words = words_of(detail)
        return any(w.is_number for w in words) and all(w.is_number or w.key in self._vocabulary.words for w in words)

    def _is_their_name(self, key: str) -> bool:
        bearers = self._display_names.get(key, set()) | self._character_names.get(key, set())
        return bearers - {0} == {self._user}

    def _is_theirs(self, key: str) -> bool:
        others_name = self._display_names.get(key, set()) - {self._user}
        is_shared_name = self._user in (bearers := self._character_names.get(key, set())) and len(bearers) > 1
        return self._texts[key].first.user == self._user and not others_name and not is_shared_name

    def _handed_on(self, quotes: Mapping[str, set[str]]) -> set[str]:
        """The texts of the user's actions that concerned or named another player's character."""
        others = {key for key, owners in self._character_names.items() if owners != {self._user}}
        handed = set()
        for keys, concerns_others in self._own_actions:
            held = keys.union(*(quotes[key] for key in keys))
            if concerns_others or held & others:
                handed |= held
        return handed

    def _is_also_others(self, key: str, handed_on: set[str]) -> bool:
        """Whether another player must have typed it too: it never left the user's sheet, and yet is on theirs."""
        text = self._texts[key]
        kept_to_themselves = self._user in text.on_sheets | text.told_of and not text.on_table and key not in handed_on
        return kept_to_themselves and bool(text.on_sheets - {self._user})

    def _spared(self, theirs: set[str], quotes: Mapping[str, set[str]]) -> Iterable[str]:
        """The texts that have a phrase of the user's inside them and cannot be quoting it."""
        for key, inside in quotes.items():
            if key not in theirs and (parts := inside & theirs):
                is_older = all(self._texts[key].first < self._texts[part].first for part in parts)
                is_a_name = key in self._display_names or key in self._character_names
                if is_older or is_a_name or key in self._vocabulary.texts:
                    yield key

"""Speaking in the story: as a character, a person of the journal or the narrator."""

from typing import NamedTuple

from ..core.character import Character
from ..core.events import Words, Written
from ..core.model import ChannelId, FreeText, UserId
from ..core.moves.turns import Turn, end_turns, hand_turn
from ..core.names import fold, match
from ..core.once import do_once, was_done
from ..core.party import Who, acting, controls, seat_of
from ..core.pictures import PictureKey
from ..core.prose import clean_prose
from ..core.refusal import Refusal
from ..core.scene import Scene, open_scenes
from ..core.table import Table
from ..journal.contents import Heading, contents
from ..journal.pages import Page

NARRATOR = "Narrator"
Voice = Character | Page | None


class Spoken(Written):
    """Words said in the story."""

    TAG = "story.spoken"
    ASIDE = True
    VANISHES = True

    # Empty for the narrator.
    speaker: FreeText = ""
    portrait: FreeText = ""
    picture: PictureKey = ""
    writer: UserId
    writer_name: FreeText
    # The writer's own message, if it was taken in from one.
    message: ChannelId | None = None

    def telling(self, text: str) -> str:
        return f"{self.speaker or NARRATOR} ({self.writer_name}): {text}"

    def words(self) -> Words:
        return Words(self.speaker, self.text)


class Post(NamedTuple):
    """A user's ordinary message."""

    id: int
    author: int
    author_name: str
    text: str


def voice_key(voice: Voice | Heading) -> str:
    """What a suggestion or a select gives for a voice, since a character and a page can share a name."""
    return f"#{voice.id}" if voice else NARRATOR


def voices(table: Table) -> list[Character | Heading]:
    """Those whom the user may speak as, the narrator aside. It decodes no page."""
    characters = [character for character in table.find(Character) if controls(table, character)]
    people = [page for page in contents(table) if page.kind == "person"] if table.actor.is_gm else []
    return [*characters, *people]


def voice_of(table: Table, typed: str | None) -> Voice:
    """Who is meant by a name or a key. Without one, it is the user's character or, for a GM, the narrator."""
    typed = (typed or "").strip()
    if not typed:
        return None if table.actor.is_gm else acting(table, Character, None)
    if typed == NARRATOR and table.actor.is_gm:
        return None
    known, key = voices(table), fold(typed)
    meant = next((voice for voice in known if voice_key(voice) == typed or fold(voice.name) == key), None)
    if meant is None and key in (fold(NARRATOR), "thenarrator"):
        table.require_gm("speak as the narrator")
        return None
    if meant is None and not table.actor.is_gm:
        return acting(table, Character, typed)
    meant = meant or match(typed, known, "character or person page", lambda voice: voice.name)
    return table.get(Page, meant.id) if isinstance(meant, Heading) else meant


def speak(table: Table, text: str, as_: str | None = None, next_: Who = None) -> None:
    """Says something, and then hands the turn on if `next_` names anyone."""
    voice, actor = voice_of(table, as_), table.actor
    _emit(table, voice, Spoken(text=clean_prose(text), writer=actor.user, writer_name=actor.name))
    if next_:
        hand_turn(table, next_)
    _undo_as_own(table)


def take_in(table: Table, post: Post) -> None:
    """Puts a message in the story, once, under its author's character."""
    if post.author != table.actor.user:
        table.require_gm("add someone else's message to the story")
    if not post.text.strip():
        raise Refusal("That message has no text. A picture goes in the journal, with /page.")
    if was_done(table, deed := f"take in {post.id}"):
        raise Refusal("That message has been added to the story already.")
    do_once(table, deed)
    spoken = Spoken(text=clean_prose(post.text), writer=post.author, writer_name=post.author_name, message=post.id)
    if post.author in table.campaign.gms:
        _emit(table, None, spoken)
    elif (character := table.maybe(Character, seat_of(table, post.author).active)) and character.open:
        _emit(table, character, spoken)
    else:
        _emit(table, None, spoken.but(speaker=post.author_name))
    _undo_as_own(table)


def _emit(table: Table, voice: Voice, spoken: Spoken) -> None:
    """Of a voice that the table does not know of, nothing is told but the name."""
    known = voice and voice.seen_by(table.onlooker)
    if voice:
        spoken = spoken.but(speaker=voice.name, picture=known.picture if known else "")
    if isinstance(known, Character):
        spoken = spoken.but(character=known.id, portrait=known.portrait)
    scenes = open_scenes(table, Scene)
    theirs = [scene for scene in scenes if spoken.character is None or scene.includes(spoken.character)] or scenes
    table.emit(spoken.but(scene=theirs[-1].id if theirs else None))
    end_turns(table)


def _undo_as_own(table: Table) -> None:
    """Talk does not stand between anyone else and the slip that they would undo, unless it has moved the turn."""
    table.undoable, table.personal = True, not table.changed(Turn)

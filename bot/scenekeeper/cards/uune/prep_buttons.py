"""The controls of the GM's tables, the notebook, the shop, sleep and time."""

from scenekeeper_rules.core.events import EventRef
from scenekeeper_rules.uune.prep.ideas import IdeaTopic
from scenekeeper_rules.uune.prep.kept import KeptTopic

from ..control import Control


class OpenTables(Control):
    CODE = "uune.tables"


class Share(Control):
    CODE = "uune.share"
    ONCE = True

    finding: EventRef


class WorkOut(Control):
    """Without a kind of scene, it offers them."""

    CODE = "uune.work-out"

    kind: str = ""


class UseDifficulty(Control):
    CODE = "uune.use-difficulty"

    finding: EventRef


class PlayAsScene(Control):
    """Starts a scene, or a cut-away if one is open, from a form that has these filled in."""

    CODE = "uune.play-as-scene"

    kind: str
    difficulty: int | None = None
    worked: EventRef | None = None


class LookUpPrice(Control):
    CODE = "uune.price"


class AskStore(Control):
    """Opens the shop's form, with whatever is already known filled in."""

    CODE = "uune.shop"

    value: int | None = None
    rarity: int | None = None
    specialty: bool = False
    illicit: bool = False
    shopper: int | None = None
    item: str = ""
    types: str = ""


class Buy(Control):
    CODE = "uune.buy"

    ware: int
    # Whom a GM buys it for.
    shopper: int | None = None


class BuyMore(Control):
    CODE = "uune.buy-more"

    ware: int


class PayByFavor(Control):
    CODE = "uune.pay-by-favor"

    ware: int
    shopper: int | None = None


class Travel(Control):
    """On a select, the chosen value is the distance."""

    CODE = "uune.travel"


class FindComponent(Control):
    CODE = "uune.component"


class HandComponent(Control):
    CODE = "uune.hand-component"

    finding: EventRef


class RollIdea(Control):
    CODE = "uune.idea"

    topic: IdeaTopic


class KeepIdea(Control):
    CODE = "uune.keep-idea"

    finding: EventRef


class OpenNotebook(Control):
    CODE = "uune.notebook"

    topic: KeptTopic | None = None
    page: int = 0
    words: str = ""


class SearchNotebook(Control):
    CODE = "uune.notebook.search"


class OpenKept(Control):
    """On a select, the chosen value is the page's id."""

    CODE = "uune.kept"

    kept: int = 0
    page: int = 0


class ShareKept(Control):
    CODE = "uune.kept.share"

    kept: int


class ReviseKept(Control):
    CODE = "uune.kept.revise"

    kept: int


class ForgetKept(Control):
    CODE = "uune.kept.forget"

    kept: int


class WriteTheme(Control):
    CODE = "uune.theme"

    kept: int = 0


class FoundCity(Control):
    CODE = "uune.city"


class OpenDistrict(Control):
    """The chosen value is the district's position."""

    CODE = "uune.city.district"

    city: int


class FillCity(Control):
    CODE = "uune.city.fill"

    city: int
    step: str
    # The district whose page to go back to.
    district: int | None = None


class Sleep(Control):
    """Without a character, it is the GM's, and asks who."""

    CODE = "uune.sleep"

    character: int = 0


class PassTime(Control):
    CODE = "uune.time"


class HandOut(Control):
    CODE = "uune.hand-out"

    # The crafting scene whose work is being handed over.
    crafted: int = 0


class PartWith(Control):
    CODE = "uune.part-with"

    character: int


class AnswerInsight(Control):
    CODE = "uune.insight"

    prompt: int


class ReplyInMind(Control):
    CODE = "uune.mind-reply"

    whisper: EventRef

"""The results of the GM's tables: private with a Share button, and then as the table sees them."""

from collections.abc import Iterable

from scenekeeper_rules.core.events import EventRef
from scenekeeper_rules.uune.gm.components import ComponentFound
from scenekeeper_rules.uune.gm.findings import Fact, Finding
from scenekeeper_rules.uune.gm.ideas import Idea
from scenekeeper_rules.uune.gm.lookups import Journey, Priced, WorkedOut
from scenekeeper_rules.uune.gm.shop import Shopped
from scenekeeper_rules.uune.gm.tables.prices import price

from ....ui.blocks import Blocks, Button, Colour, Row
from ....ui.control import Control
from ....ui.markdown import Md, escape, heading, md
from ....ui.replies import shows
from ...prep.cards.controls import FoeNumbers, NewPrepared
from .buttons import AskStore
from .shop import BuyMore
from .tables import FindComponent, HandComponent, PlayAsScene, RollIdea


class Share(Control):
    CODE = "uune.share"
    ONCE = True

    finding: EventRef


class UseDifficulty(Control):
    CODE = "uune.use-difficulty"

    finding: EventRef


class Buy(Control):
    CODE = "uune.buy"

    ware: int
    # Whom a GM buys it for.
    shopper: int | None = None


class PayByFavor(Control):
    CODE = "uune.pay-by-favor"

    ware: int
    shopper: int | None = None


class KeepIdea(Control):
    CODE = "uune.keep-idea"

    finding: EventRef


def fact_lines(facts: Iterable[Fact]) -> list[Md]:
    return [md("**{}:** {}", fact.label, fact.text) if fact.label else escape(fact.text) for fact in facts]


def _with(finding: Finding, *for_gm: Button, for_all: Row | None = None) -> Blocks:
    told = [heading(finding.title), fact_lines(finding.facts), for_all]
    if finding.shared:
        return [Colour.SCENE, told]
    # Share has a row to itself, because its row is greyed out once it is pressed.
    return [told, Row(*for_gm), Row(Button("Share", Share(finding=finding.ref)))]


@shows(Finding)
def _finding(finding: Finding) -> Blocks:
    return _with(finding)


@shows(Priced)
def _priced(priced: Priced) -> Blocks:
    craft = PlayAsScene(kind="crafting", difficulty=price(priced.value, priced.rarity))
    shop = AskStore(value=priced.value, rarity=priced.rarity)
    return _with(priced, Button("Shop", shop, "primary"), Button("Craft it", craft))


@shows(WorkedOut)
def _worked_out(worked: WorkedOut) -> Blocks:
    play = PlayAsScene(kind=worked.kind, difficulty=worked.total, worked=worked.ref)
    use = UseDifficulty(finding=worked.ref)
    keep = Button("Keep for later", _as_prepared(worked))
    return _with(worked, Button("Play it", play, "primary"), keep, Button("Use in the open scene", use))


def _as_prepared(worked: WorkedOut) -> NewPrepared:
    foes = [FoeNumbers(name=e.name, count=e.count, numbers={"difficulty": str(e.strength)}) for e in worked.enemies]
    own = worked.total - sum(enemy.strength * enemy.count for enemy in worked.enemies)
    return NewPrepared(
        numbers={"kind": worked.kind, "difficulty": str(own) if own or not foes else ""}, foes=tuple(foes)
    )


@shows(Journey)
def _journey(journey: Journey) -> Blocks:
    plays = (PlayAsScene(kind="fight" if event == "Combat" else "standard") for event in journey.events)
    return _with(journey, *(Button(f"Play event {number}", play) for number, play in enumerate(plays, start=1)))


@shows(Idea)
def _idea(idea: Idea) -> Blocks:
    keep = Button("Keep", KeepIdea(finding=idea.ref), "primary")
    return _with(idea, keep, Button("Another", RollIdea(topic=idea.topic)))


@shows(ComponentFound)
def _component(found: ComponentFound) -> Blocks:
    give = Button("Give it to…", HandComponent(finding=found.ref), "primary")
    return _with(found, give, Button("Another", FindComponent()))


@shows(Shopped)
def _shopped(shopped: Shopped) -> Blocks:
    if not shopped.ware:
        return _with(shopped)
    ware, shopper = shopped.ware, shopped.shopper
    counter = Row(
        Button("Buy", Buy(ware=ware, shopper=shopper), "primary"),
        Button("Buy more", BuyMore(ware=ware)),
        Button("Pay with a favor", PayByFavor(ware=ware, shopper=shopper)) if shopped.contacts else None,
    )
    return _with(shopped, for_all=counter)

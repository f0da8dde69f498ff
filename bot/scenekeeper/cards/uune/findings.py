"""The results of the GM's tables: private with a Share button, and then as the table sees them."""

from collections.abc import Iterable

from scenekeeper_rules.uune.between.shop import Shopped
from scenekeeper_rules.uune.prep.findings import Fact, Finding
from scenekeeper_rules.uune.prep.finds import ComponentFound
from scenekeeper_rules.uune.prep.ideas import Idea
from scenekeeper_rules.uune.prep.lookups import Journey, Priced, WorkedOut
from scenekeeper_rules.uune.tables.prices import price

from ..blocks import Blocks, Button, Colour, Row
from ..markdown import Md, escape, heading, md
from ..replies import shows
from . import prep_buttons as buttons


def fact_lines(facts: Iterable[Fact]) -> list[Md]:
    return [md("**{}:** {}", fact.label, fact.text) if fact.label else escape(fact.text) for fact in facts]


def _with(finding: Finding, *for_gm: Button, for_all: Row | None = None) -> Blocks:
    told = [heading(finding.title), fact_lines(finding.facts), for_all]
    if finding.shared:
        return [Colour.SCENE, told]
    # Share has a row to itself, because its row is greyed out once it is pressed.
    return [told, Row(*for_gm), Row(Button("Share", buttons.Share(finding=finding.ref)))]


@shows(Finding)
def _finding(finding: Finding) -> Blocks:
    return _with(finding)


@shows(Priced)
def _priced(priced: Priced) -> Blocks:
    craft = buttons.PlayAsScene(kind="crafting", difficulty=price(priced.value, priced.rarity))
    shop = buttons.AskStore(value=priced.value, rarity=priced.rarity)
    return _with(priced, Button("Shop", shop, "primary"), Button("Craft it", craft))


@shows(WorkedOut)
def _worked_out(worked: WorkedOut) -> Blocks:
    play = buttons.PlayAsScene(kind=worked.kind, difficulty=worked.total, worked=worked.ref)
    use = buttons.UseDifficulty(finding=worked.ref)
    return _with(worked, Button("Play it", play, "primary"), Button("Use in the open scene", use))


@shows(Journey)
def _journey(journey: Journey) -> Blocks:
    plays = (buttons.PlayAsScene(kind="fight" if event == "Combat" else "standard") for event in journey.events)
    return _with(journey, *(Button(f"Play event {number}", play) for number, play in enumerate(plays, start=1)))


@shows(Idea)
def _idea(idea: Idea) -> Blocks:
    keep = Button("Keep", buttons.KeepIdea(finding=idea.ref), "primary")
    return _with(idea, keep, Button("Another", buttons.RollIdea(topic=idea.topic)))


@shows(ComponentFound)
def _component(found: ComponentFound) -> Blocks:
    give = Button("Give it to…", buttons.HandComponent(finding=found.ref), "primary")
    return _with(found, give, Button("Another", buttons.FindComponent()))


@shows(Shopped)
def _shopped(shopped: Shopped) -> Blocks:
    if not shopped.ware:
        return _with(shopped)
    ware, shopper = shopped.ware, shopped.shopper
    counter = Row(
        Button("Buy", buttons.Buy(ware=ware, shopper=shopper), "primary"),
        Button("Buy more", buttons.BuyMore(ware=ware)),
        Button("Pay with a favor", buttons.PayByFavor(ware=ware, shopper=shopper)) if shopped.contacts else None,
    )
    return _with(shopped, for_all=counter)

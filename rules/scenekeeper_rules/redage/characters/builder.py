"""The guided builder's steps, for a new character and for one who has gained a level."""

from dataclasses import replace

from ...core.moves import sheets
from ...core.moves.typed_entries import add_typed
from ...core.names import counted, listed
from ...core.questions import Answers, Option, Question, SelectField, TextField
from ...core.refusal import Refusal
from ...core.table import Step, Table
from .derived import EDGES, DerivedStats
from .details import WEAPON_EXAMPLE, name_and_detail
from .growth import favour, favoured, place, placeable, points_waiting, starting_points_owed
from .readings import reading_of
from .sheet import MOST_ARMOR, Sheet
from .stats import FULL_NAMES, STATS, Stat, stat_cap

_USES: dict[Stat, str] = {
    "str": "Forceful weapons, athletics, grappling",
    "dex": "Finesse weapons, dodging, stealth",
    "con": "Grit, load, saves against poison",
    "int": "Sorcery, lore, crafts, healing",
    "wis": "Bows and throwing, perception, wildcraft",
    "cha": "Swaying people, theurgy, saves against fear",
}


def steps(table: Table, sheet: Sheet) -> list[Step]:
    if sheet.is_npc:
        return []
    figures = DerivedStats.of(table, sheet)
    bought = ["skill", "feat", *(["mutation"] if figures.granting("mutations") else [])]
    return [
        _points(sheet) if points_waiting(sheet) else _stats(sheet),
        _edges(sheet),
        *(_bought(table, figures, kind) for kind in bought),
        _weapons(sheet),
        _gear(table, figures),
    ]


def _names(sheet: Sheet, kind: str) -> str:
    return listed((entry.name for entry in sheet.all(kind)), most=5)


def _stats(sheet: Sheet) -> Step:
    scores = ", ".join(f"{stat.title()} {score}" for stat, score in sheet.scores.items())
    if sheet.started:
        return Step("stats", "Stats", f"{scores}. {favoured(sheet)}", done=True)

    def options(chosen: tuple[Stat, ...]) -> list[Option]:
        return [Option(stat, FULL_NAMES[stat], _USES[stat], stat in chosen) for stat in STATS]

    def apply(table: Table, answers: Answers) -> None:
        favour(table, sheet.id, answers.picks("primaries"), answers.picks("secondaries"))

    questions = [
        SelectField("primaries", "2 primary stats", options(sheet.primaries), "They grow fastest.", least=2, most=2),
        SelectField("secondaries", "3 secondary stats", options(sheet.secondaries), "Three of the other four.", 3, 3),
    ]
    rolled = min(3, starting_points_owed(sheet))
    then = f"Dice then give them {counted(rolled, 'point')}." if rolled else "They grow with each level."
    return Step("stats", "Stats", f"Pick 2 primary and 3 secondary stats. {then}", False, apply, questions)


def _points(sheet: Sheet) -> Step:
    keys = [f"point{number}" for number in range(1, (sheet.starting_points or 1) + 1)]
    options = [Option(stat, f"{FULL_NAMES[stat]} (now {sheet.scores[stat]})", _USES[stat]) for stat in placeable(sheet)]
    hint = f"No stat can pass {stat_cap(sheet.level)} at level {sheet.level}."
    labels = ["First point", "Second point"] if len(keys) > 1 else ["Stat to raise"]
    return Step(
        "points",
        "Stats",
        f"Place {counted(len(keys), 'free point')}.",
        done=False,
        apply=lambda table, answers: place(table, sheet.id, [answers.text(key) for key in keys]),
        questions=[SelectField(key, label, options, hint) for key, label in zip(keys, labels, strict=True)],
        verb="Place",
    )


def _edges(sheet: Sheet) -> Step:
    left = EDGES - len(sheet.all("edge"))
    held = f"{_names(sheet, 'edge')}. " if sheet.all("edge") else ""
    todo = f"Choose {counted(left, 'edge')}: they make you a fighter, a sorcerer, an expert." if left > 0 else ""
    return Step("edges", "Edges", f"{held}{todo}".strip(), done=left <= 0, picks="edge")


def _bought(table: Table, figures: DerivedStats, kind: str) -> Step:
    left, cost = figures.feat_points_left, figures.house.feat_cost
    affordable = left >= max(cost, 1) and cost > 0
    held = f"{_names(figures.sheet, kind)}. " if figures.sheet.all(kind) else ""
    if kind == "mutation" and held and (read := reading_of(table, figures.sheet, figures.sheet.all(kind)[-1])):
        held = f"{held if figures.sheet.all(kind)[1:] else ''}{read.tell()} "
    todo = f"{counted(left, 'feat point')} left; a {kind} costs {cost}." if affordable else ""
    step = Step(f"{kind}s", f"{kind.title()}s", f"{held}{todo}".strip() or "None.", done=not affordable)
    if figures.catalogue.shelf(kind):
        return replace(step, picks=kind)
    if left < cost:
        return step

    # The draft lists no mutations, so without a pack there is nothing to pick from.
    def apply(table: Table, answers: Answers) -> None:
        sheets.add_entry(table, figures.sheet.id, kind, answers.text("name"), answers.text("detail"))

    questions = [
        TextField("name", "Name", example="Long Legs"),
        TextField(
            "detail", "What it does", "Agree it with the GM. A bonus is applied.", "", "+10 speed", required=False
        ),
    ]
    return replace(step, apply=apply, questions=questions, verb="Write", adds=True)


def _weapons(sheet: Sheet) -> Step:
    summary = f"{_names(sheet, 'weapon')}." if sheet.all("weapon") else "Take one here, or write your own under Gear."
    return Step("weapons", "Weapons", summary, done=bool(sheet.all("weapon")), picks="weapon")


def _gear(table: Table, figures: DerivedStats) -> Step:
    sheet = figures.sheet
    questions: list[Question] = []
    if table.settings.self_edit or table.actor.is_gm:
        kits = [
            Option(
                f"{armor} {shield}", _kit_label(armor, shield), chosen=(armor, shield) == (sheet.armor, sheet.shield)
            )
            for armor in range(MOST_ARMOR + 1)
            for shield in (0, 1)
        ]
        questions.append(
            SelectField("armor", "Armor and shield", kits, "Each point of armor takes a slot, as does a shield.")
        )
        if figures.is_caster:
            questions.append(TextField("panoply", "Slots of panoply", "Each adds a casting die.", str(sheet.panoply)))
    questions += [
        TextField("weapons", "Add weapons of your own", "One a line.", "", f"Glaive: {WEAPON_EXAMPLE}", False, True),
        TextField(
            "items", "Add items", "One a line; 1 slot unless you say.", "", "3 Torch\nTent: 2 slots", False, True
        ),
        TextField("domains", "Add domains", "Languages, cultures, lands, crafts.", "", "Old Imperial, deserts", False),
    ]
    light, medium, heavy = figures.load_limits
    load = f"{counted(figures.slots, 'slot')} carried: {figures.load}. The limits are {light}, {medium} and {heavy}."
    done = bool(sheet.armor or sheet.shield or sheet.panoply or sheet.all("item", "domain"))
    summary = load if done else f"Armor, shield, items and what you know. {load}"
    return Step("gear", "Gear and domains", summary, done, lambda t, a: _outfit(t, sheet, a), questions, verb="Fill in")


def _kit_label(armor: int, shield: int) -> str:
    return (f"Armor {armor}" if armor else "No armor") + (" and a shield" if shield else "")


def _carry(table: Table, sheet: Sheet, kind: str, line: str) -> None:
    names, detail = name_and_detail(line)
    try:
        add_typed(table, sheet.id, kind, names, detail, several=True)
    except Refusal as refusal:
        raise Refusal(f"In the line “{line[:60]}”: {refusal}") from refusal


def _outfit(table: Table, sheet: Sheet, answers: Answers) -> None:
    told = len(table.events)
    numbers = dict(zip(("armor", "shield"), answers.text("armor").split(), strict=False))
    for field, typed in (numbers | {"panoply": answers.text("panoply")}).items():
        if typed and typed != str(getattr(sheet, field)):
            sheets.set_field(table, sheet.id, field, typed)
    for kind in ("weapon", "item"):
        for line in answers.lines(f"{kind}s"):
            _carry(table, sheet, kind, line)
    for domain in answers.items("domains"):
        sheets.add_entry(table, sheet.id, "domain", domain)
    if len(table.events) == told:
        raise Refusal(f"That leaves {sheet.name}'s gear as it was.")

"""The guided builder: stats, a species and a faith, skills and talents, three faults."""

from collections.abc import Sequence
from functools import partial

from ...core import limits
from ...core.character import Entry
from ...core.events import Noted
from ...core.moves.sheets import new_entry
from ...core.moves.unread import KeptAsWords
from ...core.names import clean, counted, fold, listed, lookup, match
from ...core.questions import Answers, Option, Question, SelectField, TextField
from ...core.refusal import Refusal
from ...core.table import Step, Table
from ..definitions import Faith, Fault, Skill, Species, Talent, Topic, on_offer
from .creation import FAULTS, SPLITS, drop, take, tally
from .editing import faith_named, place_stats
from .faults import Flaw
from .sheet import Sheet
from .stats import STATS
from .traits import species_of

MOST_OPTIONS = 25
_USES = {
    "brute": "Strength and endurance",
    "swift": "Agility, speed and deft hands",
    "wits": "Knowledge, cunning and charm",
    "heart": "Will, instinct, senses and faith",
    "wyrd": "Luck and the supernatural",
}
_FAULT_KINDS = [
    Flaw("", disadvantage=True, roll_under=False),
    *(Flaw("", disadvantage, True, stat) for disadvantage in (False, True) for stat in STATS),
]


def steps(table: Table, sheet: Sheet) -> list[Step]:
    if sheet.is_npc:
        return []
    origin = [_origin_step(table, sheet)] if any((on_offer(table, Species), on_offer(table, Faith))) else []
    faults = [_fault_step(table, sheet, slot) for slot in range(FAULTS - len(sheet.all("species")))]
    return [_stats_step(sheet), *origin, _abilities_step(table, sheet), *faults]


def _stats_step(sheet: Sheet) -> Step:
    numbers = sorted(set(sheet.scores.values()), reverse=True)
    questions = [
        SelectField(stat, stat.title(), [Option(str(n), chosen=n == score) for n in numbers], hint=_USES[stat])
        for stat, score in sheet.scores.items()
    ]
    done = "stats" in sheet.settled
    summary = _stat_line(sheet) if done else f"Place {listed(map(str, sorted(sheet.scores.values())))}, each once."
    return Step("stats", "Stats", summary, done, partial(_place, sheet), questions, verb="Place")


def _stat_line(sheet: Sheet) -> str:
    return ", ".join(f"{stat.title()} {score}" for stat, score in sheet.scores.items())


def _place(sheet: Sheet, table: Table, answers: Answers) -> None:
    if "stats" in sheet.settled and not table.settings.self_edit:
        table.require_gm("move placed stats while self-edit is off")
    sheet = place_stats(table, sheet, {stat: answers.number(stat) or sheet.scores[stat] for stat in STATS})
    _keep(table, sheet, f"{sheet.name}'s stats are now {_stat_line(sheet)}.")


def _origin_step(table: Table, sheet: Sheet) -> Step:
    held, species, faiths = sheet.all("species"), on_offer(table, Species), on_offer(table, Faith)
    # A species outlives its pack or its setting, and must not be lost by opening this form.
    species += [own for own in [species_of(table, sheet)] if own and not lookup(own.name, species, lambda s: s.name)]
    questions: list[Question] = []
    if species:
        hint = "It takes the place of a talent and of a fault. Leave it empty to play without."
        questions.append(SelectField("species", "Species", _options(species, [e.name for e in held]), hint, least=0))
    if asking := [kind for kind in species if kind.asks]:
        hint = " ".join(f"{kind.name}: {kind.asks}" for kind in asking)
        questions.append(
            TextField("detail", "If your species asks", hint, held[0].detail if held else "", required=False)
        )
    options = _options(faiths, [sheet.faith])
    questions += [SelectField("faith", "Faith", options, least=0)] if options else []
    local = "" if any(option.chosen for option in options) else sheet.faith
    questions.append(TextField("local", "Or a faith of your own", default=local, required=False))
    done = "origin" in sheet.settled or bool(held and sheet.faith)
    summary = _origin_line(sheet) if done else "Both are optional. A species counts among your talents and your faults."
    return Step("origin", "Species and faith", summary, done, partial(_settle_origin, sheet), questions)


def _origin_line(sheet: Sheet) -> str:
    return f"{next((entry.label for entry in sheet.all('species')), 'No species')}, {sheet.faith or 'no faith'}"


def _settle_origin(sheet: Sheet, table: Table, answers: Answers) -> None:
    wanted = [sheet.entry("species", name) or new_entry(table, "species", name) for name in answers.picks("species")]
    detail, shown = clean(answers.text("detail"), "answer", required=False), [e.detail for e in sheet.all("species")]
    sheet = _restock(table, sheet, {"species": wanted})
    species = species_of(table, sheet)
    if species and species.asks:
        sheet = sheet.replacing(sheet.all("species")[0], sheet.all("species")[0].but(detail=detail))
    elif detail and detail not in shown:
        asker = f"{species.name} asks nothing" if species else "You chose no species"
        raise Refusal(f"{asker}, so “{detail}” answers nothing. Clear it, or choose the species that asks.")
    picked, local = answers.text("faith"), clean(answers.text("local"), "faith", required=False)
    if picked and local and len({picked, faith_named(table, local)} - {sheet.faith}) > 1:
        raise Refusal(f"A character keeps one faith, and you gave {picked} and {local}. Keep one of them.")
    # The form shows the old faith again, so the answer that differs from it is the new one.
    faith = faith_named(table, local if local and (local != sheet.faith or not picked) else picked)
    sheet = sheet.but(faith=faith).settling("origin")
    origin = next((f"is of the species {entry.label}" for entry in sheet.all("species")), "has no species")
    _keep(table, sheet, f"{sheet.name} {origin}, and {f'keeps the faith {faith}' if faith else 'has no faith'}.")


def _split_name(split: tuple[int, int]) -> str:
    return f"{split[0]} skills and {split[1]} talents"


def _abilities_step(table: Table, sheet: Sheet) -> Step:
    skills, talents, _ = tally(sheet)
    leaning = SPLITS[talents > SPLITS[0][1]]
    splits = [Option(_split_name(split), chosen=split == leaning) for split in SPLITS]
    hint = "Your species is one of the talents." if sheet.all("species") else ""
    questions: list[Question] = [SelectField("split", "How many of each?", splits, hint)]
    for kind, offered, example in (
        ("skill", on_offer(table, Skill), "Juggling\nSailing"),
        ("talent", on_offer(table, Talent), "I have a pet squirrel"),
    ):
        held = [entry.name for entry in sheet.all(kind)]
        options = _options([topic for topic in offered if not isinstance(topic, Species)], held)
        own = "\n".join(name for name in held if name not in {option.value for option in options})
        questions.append(SelectField(f"{kind}s", f"{kind.title()}s from the list", options, least=0, most=len(options)))
        questions.append(
            TextField(f"own_{kind}s", f"{kind.title()}s of your own", "One a line", own, example, False, True)
        )
    done = any(skills >= most[0] and talents >= most[1] for most in SPLITS)
    so_far = f" So far: {counted(skills, 'skill')} and {counted(talents, 'talent')}." if skills or talents else ""
    summary = _abilities_line(sheet) if done else f"Take {', or '.join(map(_split_name, SPLITS))}.{so_far}"
    return Step("abilities", "Skills and talents", summary, done, partial(_learn, sheet), questions)


def _abilities_line(sheet: Sheet) -> str:
    skills, talents = ([entry.name for entry in sheet.all(*kinds)] for kinds in (["skill"], ["species", "talent"]))
    return f"Skills: {listed(skills) or 'none'}. Talents: {listed(talents) or 'none'}."


def _learn(sheet: Sheet, table: Table, answers: Answers) -> None:
    split = match(answers.text("split"), SPLITS, "split", _split_name)
    # A talent is a sentence, which may hold a comma.
    typed = {"skill": answers.items("own_skills"), "talent": answers.lines("own_talents")}
    names = {kind: [*answers.picks(f"{kind}s"), *own] for kind, own in typed.items()}
    if sum(map(len, names.values())) > limits.ENTRIES:
        raise Refusal(f"A sheet holds {limits.ENTRIES} entries.")
    sheet = _restock(table, sheet, {kind: [new_entry(table, kind, name) for name in names[kind]] for kind in names})
    skills, talents, _ = tally(sheet)
    if not table.actor.is_gm and (skills > split[0] or talents > split[1]):
        took = f"{counted(skills, 'skill')} and {counted(talents, 'talent')}"
        raise Refusal(f"You chose {_split_name(split)}, but took {took}. Choose the other split, or take fewer.")
    skilled = _named("skill", [entry.name for entry in sheet.all("skill")])
    talented = _named("talent", [f"“{entry.name}”" for entry in sheet.all("species", "talent")])
    _keep(table, sheet, f"{sheet.name} now has {skilled}, and {talented}.")


def _named(kind: str, names: list[str]) -> str:
    return f"the {kind}{'s' if len(names) > 1 else ''} {listed(names)}" if names else f"no {kind}s"


def _fault_step(table: Table, sheet: Sheet, slot: int) -> Step:
    held = next(iter(sheet.all("fault")[slot:]), None)
    kinds = [Option(kind.detail, chosen=bool(held and held.detail == kind.detail)) for kind in _FAULT_KINDS]
    hint = "It can give disadvantage, or let the GM make you roll under a stat, or do both"
    questions: list[Question] = [
        SelectField("listed", "A fault from the list", _options(on_offer(table, Fault), []), least=0),
        TextField("name", "Or one of your own", default=held.name if held else "", example="Seasick", required=False),
        SelectField("kind", "How your own works", kinds, hint, least=0),
    ]
    summary = held.label if held else "Something that gets in your way."
    return Step(f"fault{slot + 1}", f"Fault {slot + 1}", summary, bool(held), partial(_admit, sheet, held), questions)


def _admit(sheet: Sheet, held: Entry | None, table: Table, answers: Answers) -> None:
    """Puts the form's faults on the sheet, the first of them in the place of the one that it `held`."""
    wanted = _faults_in(table, held, answers)
    if held and not wanted:
        _keep(table, drop(table, sheet, held), f"{sheet.name} loses the fault {held.label}.")
        return
    if not wanted:
        raise Refusal("Pick a fault from the list, or write your own and say how it works.")
    if len(wanted) > 1 and tally(sheet)[2] + len(wanted) - bool(held) > FAULTS and not table.actor.is_gm:
        both = listed(entry.name for entry in wanted)
        raise Refusal(f"You gave {both}, and {sheet.name} has room for only one more fault. Keep one of them.")
    taken = drop(table, sheet, held) if held else sheet
    for entry in wanted:
        taken = take(table, taken, entry)
    first, *others = gained = taken.entries[-len(wanted) :]
    told = f"{sheet.name} gains {_named('fault', [entry.label for entry in gained])}"
    told += f", in place of {held.name}." if held and fold(held.name) != fold(first.name) else "."
    _keep(table, sheet.replacing(held, first).adding(*others) if held else taken, told)


def _faults_in(table: Table, held: Entry | None, answers: Answers) -> list[Entry]:
    picked, name, kind = answers.text("listed"), answers.text("name"), answers.text("kind")
    # The form shows the held fault again, so beside a pick, only a different name is another fault.
    if name and (not picked or fold(name) not in (fold(picked), held and fold(held.name))):
        return [*([new_entry(table, "fault", picked)] if picked else []), new_entry(table, "fault", name, kind)]
    return [new_entry(table, "fault", picked, "" if held and kind == held.detail else kind)] if picked else []


def _options(topics: Sequence[Topic], held: list[str]) -> list[Option]:
    """As many topics as a list holds: a pack's first, then the setting's. The rest can be typed."""
    chosen = set(map(fold, held))
    ordered = sorted(topics, key=lambda topic: (fold(topic.name) not in chosen, topic.category == "Example"))
    return [Option(t.name, hint=t.summary, chosen=fold(t.name) in chosen) for t in ordered[:MOST_OPTIONS]]


def _restock(table: Table, sheet: Sheet, wanted: dict[str, list[Entry]]) -> Sheet:
    """The sheet with just these entries of these kinds. Those that stay keep their details."""
    for kind, entries in wanted.items():
        names = {fold(entry.name) for entry in entries}
        for entry in sheet.all(kind):
            sheet = sheet if fold(entry.name) in names else drop(table, sheet, entry)
    for entry in (entry for entries in wanted.values() for entry in entries):
        sheet = sheet if sheet.entry(entry.kind, entry.name) else take(table, sheet, entry)
    return sheet


def _keep(table: Table, sheet: Sheet, text: str) -> None:
    """Keeps a step's sheet, and tells of it ahead of whatever its entries had to say."""
    table.put(sheet)
    told = (place for place, event in enumerate(table.events) if isinstance(event, KeptAsWords))
    table.emit_cause(Noted(character=sheet.id, text=text), next(told, len(table.events)))

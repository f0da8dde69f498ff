"""The city worksheet as steps, worked out from the city so that it can be left and resumed."""

import re
from collections.abc import Callable, Sequence
from hashlib import blake2s

from ...core import limits
from ...core.names import clean, fold, listed, lookup, match, split
from ...core.numbers import within
from ...core.questions import Answers, Option, Question, SelectField, TextField
from ...core.refusal import OutOfDate, Refusal
from ...core.table import Step, Table
from .city import OFFICES, QUALITIES, SITES, City, District, Person, Place, Transport
from .ideas import random_name
from .notebook import file, recall
from .tables.rolling import roll_on

MOST_LINES = 10
# How many of each thing the book asks for.
RULES, TRADES, DISTRICTS, DISTRICT_RULES, WAYS, CRIMES, TRAITS = 3, 3, 3, 2, 3, 2, 2
_TRIES = 10
_CRIME = "Crime"
_RULE_HINT = "One a line: a title, a colon and what it means"
_Fill = Callable[[Table, Answers], City]


def found_city(table: Table, name: str) -> None:
    file(table, City(name=clean(name)))


def steps(city: City) -> list[Step]:
    """The city's own steps. Each district has more."""

    def staffed(people: dict[Place, Person]) -> City:
        return city.but(offices=_with(people, city.offices), crimes=_with(people, city.crimes))

    people = _people("people", "its offices and crimes", (*city.offices, *city.crimes), staffed)
    return [_character(city), *([_offices(city)] if city.districts else []), _streets(city), *people]


def district_steps(city: City, district: District) -> list[Step]:
    def staffed(people: dict[Place, Person]) -> City:
        return city.with_district(district, district.but(places=_with(people, district.places)))

    people = _people(f"people{city.districts.index(district)}", district.name, district.places, staffed)
    return [_district_rules(city, district), _district_places(city, district), *people]


def every_step(city: City) -> list[Step]:
    return [*steps(city), *(step for district in city.districts for step in district_steps(city, district))]


def step_of(city: City, key: str) -> Step:
    step = next((step for step in every_step(city) if step.key == key), None)
    if step is None:
        raise OutOfDate("That part of the worksheet is gone. Open the city again with /gm city.")
    return step


def fingerprint(step: Step) -> str:
    """A short text that changes when the step's form would, and not when the rest of the city does."""
    return blake2s(repr((step.summary, step.questions)).encode(), digest_size=4).hexdigest()


def fill_in(table: Table, city_id: int, key: str, answers: Answers, seen: str = "") -> None:
    """Answers one step. With `seen`, it is refused if the step no longer has that fingerprint."""
    step = step_of(recall(table, City, city_id), key)
    if seen and seen != fingerprint(step):
        raise OutOfDate("That part of the city has changed since the form was opened, so nothing was written.")
    assert step.apply is not None
    step.apply(table, answers)


def _step(key: str, title: str, summary: str, done: bool, fill: _Fill, questions: Sequence[Question]) -> Step:
    return Step(key, title, summary, done, lambda table, answers: file(table, fill(table, answers)), questions)


def _character(city: City) -> Step:
    def fill(table: Table, answers: Answers) -> City:
        names = {fold(name): name for name in _short(answers.items("districts"), "district")}
        districts = tuple(lookup(n, city.districts, lambda d: d.name) or District(name=n) for n in names.values())
        if lost := [d.name for d in city.districts if fold(d.name) not in names and d.places]:
            raise Refusal(f"That would lose the places in {listed(lost)}. Empty them first, or rename it in its rules.")
        return city.but(
            rules=_long(answers.lines("rules"), "thematic rule"),
            economy=_short(answers.items("economy"), "source of income"),
            districts=districts,
            offices=tuple(office for office in city.offices if fold(office.name) in names),
        )

    questions = [
        _lines("rules", "Three or more thematic rules", _RULE_HINT, city.rules),
        _lines("economy", "Three things it lives on", "One a line", city.economy),
        _lines("districts", "Three or more districts", "One a line", [district.name for district in city.districts]),
    ]
    done = len(city.rules) >= RULES and len(city.economy) >= TRADES and len(city.districts) >= DISTRICTS
    return _step("character", "Character", "Thematic rules, economy and districts", done, fill, questions)


def _offices(city: City) -> Step:
    def fill(table: Table, answers: Answers) -> City:
        names = [district.name for district in city.districts]
        chosen = ((kind, answers.text(fold(kind))) for kind in OFFICES)
        sited = [(kind, match(name, names, "district")) for kind, name in chosen if name]
        return city.but(offices=tuple(Place(kind=k, name=n, person=_person(table, held.get(k))) for k, n in sited))

    def options(kind: str) -> list[Option]:
        return [Option(d.name, d.name, chosen=kind in held and held[kind].name == d.name) for d in city.districts]

    held = {office.kind: office for office in city.offices}
    questions = [SelectField(fold(kind), f"Where is the {kind.lower()}?", options(kind), least=0) for kind in OFFICES]
    done = len(held) == len(OFFICES)
    return _step("offices", "Offices", "City hall, post office and courthouse", done, fill, questions)


def _streets(city: City) -> Step:
    def fill(table: Table, answers: Answers) -> City:
        ways = tuple(map(_transport, _long(answers.lines("transport"), "way to get about")))
        crimes = tuple(
            _place(table, _CRIME, line, lookup(line.partition(":")[0], city.crimes, lambda crime: crime.name))
            for line in _long(answers.lines("crimes"), "crime")
        )
        return city.but(transport=ways, crimes=crimes)

    ways, crimes = [str(way) for way in city.transport], [crime.written for crime in city.crimes]
    questions = [
        _lines("transport", "Three ways to get about", f"One a line, ending in {listed(QUALITIES, 'or')}", ways),
        _lines("crimes", "Two crimes under the table", "One a line: the crime, a colon and its thematic rule", crimes),
    ]
    done = len(ways) >= WAYS and sum(bool(crime.rule) for crime in city.crimes) >= CRIMES
    return _step("streets", "Streets", "Transport and crime", done, fill, questions)


def _district_rules(city: City, district: District) -> Step:
    def fill(table: Table, answers: Answers) -> City:
        name = clean(answers.text("name"))
        if lookup(name, (other.name for other in city.districts if other is not district)):
            raise Refusal(f"{city.name} already has a district called {name}.")
        rules = _long(answers.lines("rules"), "thematic rule")
        return city.with_district(district, district.but(name=name, rules=rules))

    questions = [
        TextField("name", "District", default=district.name),
        _lines("rules", "Two thematic rules", _RULE_HINT, district.rules),
    ]
    key, done = f"rules{city.districts.index(district)}", len(district.rules) >= DISTRICT_RULES
    return _step(key, "Rules", f"What sets {district.name} apart", done, fill, questions)


def _district_places(city: City, district: District) -> Step:
    def fill(table: Table, answers: Answers) -> City:
        written = ((kind, answers.text(fold(kind))) for kind in SITES)
        places = tuple(_place(table, kind, line, held.get(kind)) for kind, line in written if line)
        return city.with_district(district, district.but(places=places))

    held = {place.kind: place for place in district.places}
    hint = "Its name, a colon and its thematic rule"
    questions = [TextField(fold(k), k, hint, held[k].written if k in held else "", required=False) for k in SITES]
    key, done = f"places{city.districts.index(district)}", all(k in held and held[k].rule for k in SITES)
    return _step(key, "Places", f"Five places in {district.name}", done, fill, questions)


def _people(
    key: str, where: str, places: Sequence[Place], staffed: Callable[[dict[Place, Person]], City]
) -> list[Step]:
    """The step that changes or removes those who were rolled for these places, once there are any."""

    def fill(_: Table, answers: Answers) -> City:
        people: dict[Place, Person] = {}
        for line in answers.lines("people"):
            label, _colon, who = line.partition(":")
            free = [place for place in places if place not in people]
            place = lookup(label, free, _label) or match(label, places, "place here", _label)
            people[place] = _typed_person(who)
        return staffed(people)

    held = [f"{_label(place)}: {place.person}" for place in places]
    questions = [_lines("people", "Who is there", "Their traits go in brackets. Delete a line for nobody", held)]
    return [_step(key, "People", f"The people of {where}", True, fill, questions)] if places else []


def _label(place: Place) -> str:
    return place.name if place.kind == _CRIME else place.kind


def _with(people: dict[Place, Person], places: Sequence[Place]) -> tuple[Place, ...]:
    return tuple(place.but(person=people.get(place, Person(name="", traits=()))) for place in places)


def _typed_person(typed: str) -> Person:
    name, _, traits = typed.partition("(")
    return Person(name=clean(name, required=bool(traits)), traits=_short(split(traits.rstrip(" .)")), "trait"))


def _lines(key: str, label: str, hint: str, held: Sequence[str]) -> TextField:
    return TextField(key, label, hint, "\n".join(held), required=False, lines=True)


def _long(lines: list[str], what: str, most: int = limits.GOAL) -> tuple[str, ...]:
    within(len(lines), f"number of lines ({what})", 0, MOST_LINES)
    return tuple(clean(line, what, most) for line in lines)


def _short(lines: list[str], what: str) -> tuple[str, ...]:
    return _long(lines, what, limits.NAME)


def _transport(line: str) -> Transport:
    found = re.fullmatch(rf"(.*[^\s:(,–—-])[\s:(,–—-]+({'|'.join(QUALITIES)})[).]*", line, re.IGNORECASE)
    if found is None:
        raise Refusal(f"End “{line}” with how well it works: {listed(QUALITIES, 'or')}.")
    return Transport(name=clean(found[1]), quality=found[2].lower())


def _place(table: Table, kind: str, line: str, old: Place | None) -> Place:
    name, _, rule = line.partition(":")
    rule = clean(rule, "thematic rule", limits.DETAIL, required=False)
    return Place(kind=kind, name=clean(name), rule=rule, person=_person(table, old))


def _person(table: Table, old: Place | None) -> Person:
    """The person at a place: the one who was there already, or else one newly rolled."""
    if old is not None:
        return old.person
    traits: list[str] = []
    # A trait that comes up twice is rolled again, but not for ever: a pack's table may have only one.
    for _ in range(_TRIES):
        if len(traits) < TRAITS and (trait := roll_on(table.catalogue, table.dice, "Mannerism")) not in traits:
            traits.append(trait)
    return Person(name=random_name(table), traits=tuple(traits))

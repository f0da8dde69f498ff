"""A city, as the book's worksheet lays it out."""

from typing import Literal, Self

from ...core.audience import Actor
from ...core.model import FreeText, Model
from ...core.names import listed
from ...journal.pages import Trait
from .findings import Fact, facts
from .notebook import Kept, traits_of

SITES = ("Lodging", "Neighborhood", "Store", "Place of learning", "Religious building")
OFFICES = ("City hall", "Post office", "Courthouse")
QUALITIES = ("exceptional", "good", "poor", "horrid")


class Person(Model):
    """Whoever is met at a place. Without a name, the GM has removed them."""

    name: FreeText
    traits: tuple[FreeText, ...]

    def __str__(self) -> str:
        return f"{self.name} ({', '.join(self.traits).lower()})" if self.traits else self.name


class Place(Model):
    """A site in a district, a public office (whose name is its district's), or a crime."""

    kind: str
    name: FreeText
    rule: FreeText = ""
    person: Person

    @property
    def written(self) -> str:
        return f"{self.name}: {self.rule}" if self.rule else self.name

    def __str__(self) -> str:
        return f"{self.written} · {self.person}" if self.person.name else self.written


class District(Model):
    name: FreeText
    rules: tuple[FreeText, ...] = ()
    places: tuple[Place, ...] = ()

    def facts(self) -> tuple[Fact, ...]:
        rules = (("Thematic rule", rule) for rule in self.rules)
        return facts(*rules, *((place.kind, str(place)) for place in self.places))


class Transport(Model):
    """A way to get about a city, and how well it works."""

    name: FreeText
    quality: str

    def __str__(self) -> str:
        return f"{self.name}: {self.quality}"


class City(Kept):
    """A page that holds a city's worksheet."""

    TAG = "uune.city"

    topic: Literal["city"] = "city"
    rules: tuple[FreeText, ...] = ()
    economy: tuple[FreeText, ...] = ()
    districts: tuple[District, ...] = ()
    offices: tuple[Place, ...] = ()
    transport: tuple[Transport, ...] = ()
    crimes: tuple[Place, ...] = ()

    def with_district(self, old: District, new: District) -> Self:
        """The city with one district replaced. Offices follow their district to its new name."""
        return self.but(
            districts=tuple(new if district.name == old.name else district for district in self.districts),
            offices=tuple(office.but(name=new.name) if office.name == old.name else office for office in self.offices),
        )

    def overview(self) -> tuple[Fact, ...]:
        return facts(
            *(("Thematic rule", rule) for rule in self.rules),
            ("Economy", listed(self.economy)),
            ("Districts", listed(district.name for district in self.districts)),
            ("Transport", listed(f"{way.name} ({way.quality})" for way in self.transport)),
            *((office.kind, f"in {office}") for office in self.offices),
        )

    def known(self) -> tuple[Fact, ...]:
        return (*super().known(), *self._in_the_open())

    def secrets(self) -> tuple[Fact, ...]:
        return (*self._under_the_table(), *super().secrets())

    def all_traits(self) -> tuple[Trait, ...]:
        return (*self.traits, *traits_of(self._in_the_open()), *traits_of(self._under_the_table(), secret=True))

    def redacted(self, viewer: Actor) -> Self:
        return super().redacted(viewer).but(crimes=())

    def _in_the_open(self) -> tuple[Fact, ...]:
        local = (fact.but(label=f"{d.name} · {fact.label}") for d in self.districts for fact in d.facts())
        return (*self.overview(), *local)

    def _under_the_table(self) -> tuple[Fact, ...]:
        return facts(*(("Under the table", str(crime)) for crime in self.crimes))

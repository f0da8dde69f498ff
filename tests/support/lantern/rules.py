"""A dare is d6 + a knack, and passes on 4. A scare costs a point of nerve, unless you flee."""

from pydantic import Field

from scenekeeper_rules import (
    Character,
    Choice,
    Definition,
    EntryKind,
    Event,
    FreeText,
    Game,
    Noted,
    Prompt,
    Scene,
    SheetView,
    Step,
    TextField,
    acting,
    add_entry,
    current_scene,
    gms_and,
    held_entry,
    named,
)

PACK = {
    "knack": [
        {"name": "Climbing", "category": "Body", "summary": "Up walls and down wells."},
        {"name": "Lore", "category": "Mind", "summary": "Old things, half remembered.", "asks": "Of what?"},
    ],
    "rule": [{"name": "Dares", "summary": "A d6 and a knack must make 4.", "settings": ["table-dice"]}],
    "table": [{"name": "Noises", "rows": ["A drip", "A scrape", "A sigh", "Silence"]}],
}


class Knack(Definition):
    pass


class Bearer(Character):
    TAG = "lantern.bearer"

    nerve: int = Field(3, ge=0, le=9)
    oil: int = Field(0, ge=0)


class Dared(Event):
    TAG = "lantern.dared"

    name: FreeText
    total: int

    def tell(self):
        return f"{self.name} dares: {self.total}, {'Success' if self.total >= 4 else 'Failure'}."


class Scare(Prompt):
    TAG = "lantern.scare"

    def resolve(self, table, choice):
        bearer = table.get(Bearer, self.character)
        if choice == "stand":
            table.put(bearer.but(nerve=bearer.nerve - 1))
        table.emit(Noted(text=f"{bearer.name} chooses to {choice}.", character=bearer.id, audience=self.audience))


def dare(table, who, knack=None):
    bearer, scene = acting(table, Bearer, who), current_scene(table, Scene)
    bonus = held_entry(bearer, ["knack"], knack).level if knack else 0
    total = table.dice.roll(6, "the dare") + bonus
    table.put(bearer.but(oil=bearer.oil + 1))
    table.emit(Dared(character=bearer.id, scene=scene.id, name=bearer.name, total=total))


def scare(table, who, secret=False):
    table.require_gm("scare someone")
    bearer = named(table, Bearer, who)
    choices = Choice(key="stand", label="Stand"), Choice(key="flee", label="Flee", orders=("always flee",))
    audience = gms_and(bearer.owner) if secret else None
    table.ask(
        Scare(
            question=f"Something moves behind {bearer.name}.",
            choices=choices,
            default="flee",
            character=bearer.id,
            audience=audience,
        )
    )


class Lantern(Game[Bearer]):
    key, title, credit = "lantern", "Lantern", "Lantern was made up for these tests."
    sheet = Bearer
    entry_kinds = EntryKind("knack", levelled=True, closed=True), EntryKind("tool", portable=True)
    fields, money = ("nerve", "oil"), "oil"
    definitions = {"knack": Knack}  # noqa: RUF012
    standing_orders = {"always flee": "Flee from every scare"}  # noqa: RUF012
    commands = {"roll": "/lantern dare"}  # noqa: RUF012

    def packs(self):
        return [PACK]

    def describe(self, table, character):
        stats = [[("Nerve", str(character.nerve)), ("Oil", str(character.oil))]]
        sections = [(f"{kind.capitalize()}s", [e.label for e in character.all(kind)]) for kind in ("knack", "tool")]
        return SheetView("Lantern bearer", f"Nerve {character.nerve}", stats, sections)

    def steps(self, table, character):
        def pack(table, answers):
            for tool in answers.items("tools"):
                add_entry(table, character.id, "tool", tool)

        return [
            Step("knacks", "Knacks", "Take two.", done=len(character.all("knack")) >= 2, picks="knack"),
            Step("tools", "Tools", "What you carry.", bool(character.all("tool")), pack, [TextField("tools", "Tools")]),
        ]

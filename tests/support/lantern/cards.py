from scenekeeper.api import (
    Button,
    Card,
    Colour,
    Control,
    GameCards,
    Row,
    dotted,
    footer,
    md,
    scene_heading,
    shows,
    table_row,
    tip,
)
from scenekeeper_rules import party

from .rules import Bearer, Dared


class Dare(Control):
    CODE = "lantern.dare"

    character: int = 0


class LanternCards(GameCards):
    def scene(self, table, scene):
        oil = dotted(*(f"{bearer.name}: oil {bearer.oil}" for bearer in party(table, Bearer)))
        return Card(scene_heading(scene), oil, table_row(Button("Dare", Dare(), "primary")))

    def sheet_controls(self, table, character):
        return Row(Button("Dare", Dare(character=character.id, guard=character.stamp)))

    def help(self, table, *, for_gm):
        return tip("/lantern scare", "tests someone's nerve") if for_gm else tip("/lantern dare", "tries something")


@shows(Dared)
def dared(event):
    verdict, colour = ("Success", Colour.SUCCESS) if event.total >= 4 else ("Failure", Colour.FAILURE)
    return [colour, md("**{}** dares: {}, **{}**", event.name, event.total, verdict), footer(Button("Dare", Dare()))]

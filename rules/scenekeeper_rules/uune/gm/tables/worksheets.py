"""The small forms that work out a difficulty, one for each kind of scene that has a table."""

from collections.abc import Sequence

from ....core.catalogue import Catalogue
from ....core.names import match
from ....core.questions import Answers, Option, Question, SelectField, TextField
from . import difficulty
from .difficulty import USUAL_ENEMY, Difficulty, Enemy
from .prices import RARITIES, VALUES
from .scales import ABNORMALITY, AREA, BELIEVABILITY, COMPLEXITY, STANDING, TREK, Scale, options

WORKED_KINDS = ("standard", "fight", "persuasion", "trek", "crafting")


def _numbered(names: Sequence[str]) -> list[Option]:
    return [Option(str(number), f"{number} {name}") for number, name in enumerate(names, start=1)]


PRICE_QUESTIONS = (
    SelectField("value", "Value", _numbered(VALUES)),
    SelectField("rarity", "Rarity", _numbered(RARITIES)),
)


def graded(answers: Answers) -> tuple[int, int]:
    """The value and rarity given to PRICE_QUESTIONS."""
    return answers.number("value") or 0, answers.number("rarity") or 0


def questions(catalogue: Catalogue, kind: str, enemies: Sequence[Enemy] = (), extra: int = 0) -> Sequence[Question]:
    """A kind's form. A fight's is filled in with the enemies and the extra difficulty that it has."""
    match match(kind, WORKED_KINDS, "table of difficulties"):
        case "fight":
            hint = f"One kind a line: how many, the name, then the difficulty of each ({USUAL_ENEMY} unless you say)"
            lines, further = "".join(f"{enemy.line}\n" for enemy in enemies), str(extra or "")
            return [
                TextField("enemies", "Enemies", hint, lines, example="3 thugs 10\nOgre 25", lines=True),
                TextField(
                    "extra", "Extra difficulty", "For a further demand, such as silence", further, required=False
                ),
            ]
        case "persuasion":
            standings = [Option(tier.name, tier.name) for tier in catalogue.get(Scale, STANDING).tiers]
            return [
                SelectField("believability", "How believable is the story?", options(catalogue, BELIEVABILITY)),
                SelectField("standing", "Where do they stand now?", standings),
                SelectField("wanted", "Where should they end up?", standings),
                SelectField("crowd", "For a crowd, how much does it fill?", options(catalogue, AREA), least=0),
            ]
        case "trek":
            return [SelectField("distance", "How far?", options(catalogue, TREK))]
        case "crafting":
            return PRICE_QUESTIONS
        case _:
            scales = {"complexity": COMPLEXITY, "area": AREA, "abnormality": ABNORMALITY}
            return [SelectField(key, scale, options(catalogue, scale), least=0) for key, scale in scales.items()]


def worked_out(catalogue: Catalogue, kind: str, answers: Answers, known: Sequence[Enemy] = ()) -> Difficulty:
    said = answers.text
    match match(kind, WORKED_KINDS, "table of difficulties"):
        case "fight":
            extra = answers.number("extra", 0, difficulty.MOST_DIFFICULTY) or 0
            return difficulty.fight(difficulty.parse_enemies(said("enemies"), known=known), extra)
        case "persuasion":
            return difficulty.persuasion(
                catalogue, said("believability"), said("standing"), said("wanted"), said("crowd")
            )
        case "trek":
            return difficulty.trek(catalogue, said("distance"))
        case "crafting":
            return difficulty.crafting(*graded(answers))
        case _:
            return difficulty.built(catalogue, said("complexity"), said("area"), said("abnormality"))

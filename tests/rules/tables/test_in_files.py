"""A table reads and rolls alike in a pack and in an adventure."""

import json

import pytest

from scenekeeper_rules.core.catalogue import SavedTable
from scenekeeper_rules.core.definitions import RollTable
from scenekeeper_rules.core.dice import ThrownDice
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.files.kinds import PACK
from scenekeeper_rules.files.packs import read_pack
from scenekeeper_rules.files.reading import parse
from scenekeeper_rules.tables.rolling import Draw
from scenekeeper_rules.ubs.game import GAME as UBS
from tests.support.adventures import Prep

D66 = "\n".join(f"{tens}{units} Row {tens}{units}" for tens in range(1, 7) for units in range(1, 7))
FOUNDRY = {"formula": "1d20", "results": [{"range": [1, 1], "text": "Rain"}, {"range": [2, 2], "text": "Fog"}]}


def in_a_pack(rows):
    text = f"system = 'ubs'\n[[table]]\nname = 'Sky'\nrows = '''\n{rows}\n'''"
    return RollTable(**read_pack(parse(text.encode(), PACK), UBS, "sky.toml").contents["table"][0])


def in_an_adventure(rows):
    campaign = Prep()
    adventure = campaign.preview(f"# Moor\n## Table: Sky\n\n{rows}").adventure
    if adventure.faults:
        raise Refusal(adventure.faults[0][1])
    campaign.take(f"# Moor\n## Table: Sky\n\n{rows}")
    (table,) = (part for part in campaign.parts.values() if isinstance(part, SavedTable))
    return RollTable(name=table.name, die=table.die, rows=table.rows)


pytestmark = pytest.mark.parametrize("read", [in_a_pack, in_an_adventure])


@pytest.mark.parametrize(
    ("rows", "faces", "result"),
    [
        ("Rain\nFog", "2", "Fog"),
        ("The sky (d2)\n1. Rain\n2. Fog", "2", "Fog"),
        ("1) Rain\n2) Fog", "2", "Fog"),
        ("- Rain\n- Fog", "2", "Fog"),
        ("| d2 | Sky |\n|---|---|\n| 1 | Rain |\n| 2 | Fog |", "2", "Fog"),
        ("Roll,Result\n1,Rain\n2,Fog", "2", "Fog"),
        ("1;Rain\n2;Fog", "2", "Fog"),
        ("1\tRain\n2\tFog", "2", "Fog"),
        (json.dumps(FOUNDRY), "2", "Fog"),
        ("d%\n01-50 Rain\n51–00 Fog", "100", "Fog"),
        pytest.param(f"d66\n{D66}", "3 5", "Row 35", id="d66"),
        ("1d6+2\n3-7 Rain\n8 Fog", "6", "Fog"),
        ("1d8+1d12\n2-19 Rain\n20 Fog", "8 12", "Fog"),
        ("2d6 wolves\nFog", "1 3 4", "7 wolves"),
    ],
)
def test_a_roll_finds_its_row(read, rows, faces, result):
    dice = ThrownDice.parse(faces)
    assert Draw(read(rows), dice).text == result
    dice.finish()


@pytest.mark.parametrize(
    ("rows", "cause"),
    [("1-2 Rain\n4-6 Fog", "no row has 3, between the rows 1–2 and 4–6"), ("1-3 Rain\n3-6 Fog", "1–3 and 3–6 overlap")],
)
def test_a_gap_or_an_overlap_is_refused_naming_the_rows(read, rows, cause):
    with pytest.raises(Refusal, match=cause):
        read(rows)

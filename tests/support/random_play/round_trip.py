"""Export and import agree."""

import json

from scenekeeper_rules.journal.contents import Heading
from tests.support.files import loaded

from .stored import differences

_PLACES = ("channel", "left_in", "played_in")


async def check_round_trip(explorer, places, gm):
    """Exports the campaign where this GM sits, imports the file there, and exports it again."""
    was, file = places.campaign_in(gm.channel, explorer.campaigns), await _export(explorer, gm)
    preview = await explorer.command(gm, "/campaign import", {"file": file}, optional=0)
    assert preview.went_through, "a campaign's own export could not be imported"
    # The last of its choices is the widest: the campaign that is played here.
    await explorer.press(gm, [control for control in preview.controls if control.code == "file.campaign"][-1])
    now = places.campaign_in(gm.channel, explorer.campaigns)
    assert was.id not in explorer.campaigns, "the import did not replace the campaign"
    first, second = loaded(file), loaded(await _export(explorer, gm))
    existing = {place.id for place in (*places.all, explorer.table.guild)}
    for what, before, after in [
        ("stored entities", _rows(was), _rows(now)),
        *(
            (f"exported {part}", dict(enumerate(first[part])), dict(enumerate(second[part])))
            for part in ("entities", "log")
        ),
    ]:
        wrong = differences(before, _put_back(after, before, existing))
        assert not wrong, f"an export and its import changed the {what}:\n{wrong}"


async def _export(explorer, gm):
    step = await explorer.command(gm, "/campaign export", optional=0)
    assert len(step.files) == 1, "the campaign could not be exported"
    return step.files[0]


def _rows(campaign):
    return {key: _decoded(row._asdict()) for key, row in campaign.entities.items()}


def _decoded(row):
    heading = row.get("heading") and Heading(*json.loads(row["heading"]))._asdict()
    return row | {"body": json.loads(row["body"]), "heading": heading}


def _put_back(after, before, existing):
    """`after` with the deleted channels that `before` names, since an import gives what was in them a new place."""
    if isinstance(after, list) and isinstance(before, list) and len(after) == len(before):
        return [_put_back(*pair, existing) for pair in zip(after, before, strict=True)]
    if not (isinstance(after, dict) and isinstance(before, dict)):
        return after
    gone = {
        key: before[key] for key in _PLACES if before.get(key) and after.get(key) and int(before[key]) not in existing
    }
    if len(after.get("revealed_in", ())) == len(before.get("revealed_in", ())) > 0:
        pairs = zip(after["revealed_in"], before["revealed_in"], strict=True)
        gone["revealed_in"] = [new if int(old) in existing else old for new, old in pairs]
    return {key: _put_back(value, before.get(key), existing) for key, value in after.items()} | gone

"""Export and import agree."""

from tests.support.files import loaded

from .stored import differences


async def check_round_trip(explorer, gm, campaign_there):
    """Exports the campaign where this GM sits, imports the file there, and exports it again."""
    was, file = campaign_there(), await _export(explorer, gm)
    preview = await explorer.command(gm, "/campaign import", {"file": file}, optional=0)
    assert preview.went_through, "a campaign's own export could not be imported"
    # The last of its choices is the widest: the campaign that is played here.
    await explorer.press(gm, [control for control in preview.controls if control.code == "file.campaign"][-1])
    now = campaign_there()
    assert now.id != was.id, "the import did not replace the campaign"
    wrong = differences(was.entities, now.entities)
    assert not wrong, f"the import changed the stored entities:\n{wrong}"
    first, second = loaded(file), loaded(await _export(explorer, gm))
    for part in ("entities", "log"):
        wrong = differences(dict(enumerate(first[part])), dict(enumerate(second[part])))
        assert not wrong, f"two exports with an import between them differ in their {part}:\n{wrong}"


async def _export(explorer, gm):
    step = await explorer.command(gm, "/campaign export", optional=0)
    assert len(step.files) == 1, "the campaign could not be exported"
    return step.files[0]

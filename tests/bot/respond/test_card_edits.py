"""Which edits of a scene card are made, and by what."""

import pytest

from scenekeeper.respond import card_edits


@pytest.fixture
def system():
    return "uune"


def edits(table, card, since):
    """How each edit of the card has been sent: through the channel or an interaction's webhook."""
    paths = (request.path for request in table.env.http_requests[since:] if request.method == "PATCH")
    return [path.split("/")[1] for path in paths if path.endswith((f"/{card.id}", "/@original"))]


async def begin(table):
    await table.ana.slash("character create", name="Mira")
    await table.gm.slash("scene start", goal="Wade", difficulty=300)
    return await table.card(), len(table.env.http_requests)


async def test_an_action_that_changes_nothing_on_the_card_does_not_edit_it(table):
    card, since = await begin(table)
    await table.ana.slash("character set", field="money", value="+5")
    assert edits(table, card, since) == []
    await table.ana.slash("roll faculty", name="Sight")
    assert edits(table, card, since) == ["webhooks"]


async def test_an_old_token_gives_way_to_the_channel_until_someone_presses(table, monkeypatch):
    card, since = await begin(table)
    with monkeypatch.context() as later:
        later.setattr(card_edits, "LASTS", 0)
        table.rig("2")
        await table.ana.slash("roll faculty", name="Sight")
    table.rig("3")
    rolled = await table.ana.select("Pick resources", "Voice", on=await table.ana.click("Roll", card))
    assert edits(table, card, since) == ["channels", "webhooks"]
    assert "Pool 5 / 300" in rolled.public
    assert "Pool 5 / 300" in (await table.card()).text

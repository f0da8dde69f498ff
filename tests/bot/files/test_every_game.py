"""Each flow from end to end, in each game."""

import io
import re

import pytest
from pypdf import PdfReader
from typer.testing import CliRunner

from scenekeeper.cli import app
from scenekeeper_rules.core.character import Character
from tests.support.files import (
    ROLLS,
    SYSTEMS,
    another_server,
    attachment,
    download,
    dump,
    homebrew,
    loaded,
    rows,
    saved,
)

pytestmark = pytest.mark.parametrize("system", SYSTEMS)


def run(command, file, folder):
    path = folder / file[0]
    path.write_bytes(file[1])
    return CliRunner().invoke(app, [command, str(path)])


async def test_a_character_prints_and_travels_with_its_homebrew(table, system, hero, tmp_path):
    kind, name = homebrew(table.services.house.game(system))
    assert name in (await table.bo.slash("rules", topic=name)).text
    await table.gm.click("Remove", await table.gm.slash("campaign packs"))
    assert name not in await table.bo.suggest("rules", "topic", name)

    (page,) = PdfReader(io.BytesIO((await download(table.ana, "character print"))[1])).pages
    assert hero in page.extract_text()
    assert name in page.extract_text()

    file = await download(table.ana, "character export")
    assert f"{kind}: {name}" in run("check", file, tmp_path).output
    gm, ana = await another_server(table)
    await gm.slash("campaign create", system=system)
    # The homebrew was the old GM's gift, past the allowance.
    assert (await ana.slash("character import", file=file)).refused("ask a GM to import it")
    preview = await gm.slash("character import", file=file)
    assert preview.ephemeral
    assert f"Brings homebrew: {name}" in preview.text
    assert f"{hero} joins the story" in (await gm.click("Import", preview)).public
    await gm.slash("character hand", character=hero, member=ana)
    assert await download(ana, "character export") == file
    assert name in (await ana.slash("sheet")).text


async def test_a_campaign_moves_to_another_server_and_is_deleted_in_the_first(table, system, hero):
    await table.gm.click("Reveal", await table.gm.slash("campaign reveal"))
    await table.ana.slash("r", expression="d20")
    asked = await table.gm.slash("campaign delete")
    file = await attachment(asked)
    assert "deleted the campaign" in (await table.gm.click("Delete", asked)).public
    assert await rows(table) == {}

    gm, ana = await another_server(table)
    preview = await gm.slash("campaign import", file=file)
    assert hero in preview.text
    assert "1 open scene will move to this channel" in preview.text
    assert "GM imported" in (await gm.click("Import", preview)).public
    expected = re.sub(rb'"channel":"[0-9]+"', b'"channel":"%d"' % gm.channel.id, file[1])
    again = await download(gm, "campaign export")
    assert again[1].splitlines()[1:] == expected.splitlines()[1:]
    here = {
        "server": str(gm.member.guild.id),
        "places": [{"channel": str(gm.channel.id), "open": True, "parent": None}],
    }
    assert loaded(again) == loaded((file[0], expected)) | here

    assert "Ana's own words" in (await ana.slash("recap", everything=True)).text
    assert hero in (await ana.slash("sheet")).text
    assert (await gm.slash("scene end", outcome="abandon")).public


async def test_dice_verify_once_revealed_and_no_export_leaks(table, system, hero, tmp_path):
    published = (await table.ana.slash("campaign info")).text.split("hash: ")[1][:64]
    assert published in table.gm.at(table.stage.backstage).screen
    sealed = await download(table.gm, "campaign export")
    assert "Nothing could be checked" in run("verify", sealed, tmp_path).output

    revealed = (await table.gm.click("Reveal", await table.gm.slash("campaign reveal"))).public
    seed = revealed.split("Seed: ")[1][:64]
    assert f"Its hash: {published}" in revealed
    assert seed.encode() not in sealed[1]
    whole, mine = await download(table.gm, "campaign export"), await download(table.bo, "campaign export")
    in_use = (await rows(table))["campaign"][0].seed
    assert in_use != seed
    assert in_use.encode() not in whole[1]
    for secret in (b"secret plan", b"blind comment", b"anamacro"):
        assert secret in whole[1]
        assert secret not in mine[1]

    document = loaded(whole)
    dice = [die for action in document["log"] for event in action["events"] for die in event["body"]["dice"]]
    count = sum(len(die.get("faces", [0])) for die in dice)
    assert f"Recomputed {count} dice. None differs." in run("verify", whole, tmp_path).output
    assert run("verify", mine, tmp_path).exit_code == 0
    die = next(die for die in dice if "face" in die)
    die["face"] = die["face"] % die["sides"] + 1
    caught = run("verify", saved(document), tmp_path)
    assert caught.exit_code == 1
    assert f"the d{die['sides']} for {die['why']} shows {die['face']}" in caught.output


async def test_a_player_takes_their_data_and_has_it_deleted(table, system, hero):
    mine = (await download(table.ana, "privacy export"))[1].decode()
    for words in (hero, "Ana's own words", "Ana's comment", "anamacro"):
        assert words in mine
    assert "secret plan" not in mine

    assert (
        "It was in 1 campaign"
        in (await table.ana.click("Delete my data", await table.ana.slash("privacy delete"))).text
    )
    left = await dump(table)
    for trace in (str(table.ana.id), "Ana", "anamacro"):
        assert trace not in left, left[left.index(trace) - 300 :][:400]
    assert hero not in repr([row.body for row in (await rows(table))["event"]])
    assert hero not in await table.gm.look(lambda t: [c.name for c in t.find(Character, open=None)])
    assert loaded(await download(table.ana, "privacy export"))["campaigns"] == []

    assert len(await table.bo.look(lambda t: [c for c in t.find(Character) if c.role == "player"])) == 2
    assert "Bo's blind comment" in (await table.gm.slash("log")).text
    assert (await table.ana.slash(ROLLS[system][0], **ROLLS[system][1])).refused("no character")
    assert (await table.gm.slash("scene end", outcome="abandon")).public
    assert (
        "Replace" in (await table.gm.slash("campaign import", file=await download(table.gm, "campaign export"))).buttons
    )

import pytest

from tests.support.files import download


@pytest.mark.parametrize("system", ["ubs"])
async def test_verify_says_first_that_nothing_could_be_checked(table, cli, tmp_path):
    await table.ana.slash("r", expression="3d6")
    name, data = await download(table.gm, "campaign export")
    (tmp_path / name).write_bytes(data)
    result = await cli("verify", name)
    assert result.output.startswith("Nothing could be checked: no seed has been revealed.")
    assert "None differs" not in result.output
    assert "Not checked: 3 dice" in result.output
    assert result.exit_code == 3


async def test_check_reads_a_character_as_text_once_its_game_is_named(cli, tmp_path):
    (tmp_path / "jack.txt").write_text("Jack\nSwift 12\nAge: 23\n")
    report = (await cli("check", "jack.txt", "--character", "UBS")).output.splitlines()
    assert ("  swift: 12" in report, report[-1]) == (True, "Not understood: Line 3: “Age: 23”")

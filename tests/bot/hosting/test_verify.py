import pytest

from tests.support.files import download, share_workers


@pytest.mark.parametrize("system", ["ubs"])
async def test_verify_says_first_that_nothing_could_be_checked(table, cli, tmp_path):
    share_workers(table)
    await table.ana.slash("r", expression="3d6")
    name, data = await download(table.gm, "campaign export")
    (tmp_path / name).write_bytes(data)
    result = await cli("verify", name)
    assert result.output.startswith("Nothing could be checked: no seed has been revealed.")
    assert "None differs" not in result.output
    assert "Not checked: 3 dice" in result.output
    assert result.exit_code == 3

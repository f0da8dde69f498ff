import pytest
from sqlalchemy import text


async def test_before_the_first_run_all_is_well_and_nothing_is_made(cli, tmp_path):
    report = await cli("doctor")
    assert report.exit_code == 0
    assert "DISCORD_TOKEN is not set" in report.output
    assert f"no database at {tmp_path / 'scenekeeper.db'} yet" in report.output
    assert not list(tmp_path.iterdir())


async def test_a_sound_database(played, cli):
    report = await cli("doctor", DISCORD_TOKEN="not.a.token")
    assert report.exit_code == 0
    assert "Campaigns: 1. Actions: 3." in report.output
    assert "not.a.token" not in report.output


async def test_an_unreadable_sheet_is_a_problem(played, cli):
    await played.services.database.write(
        lambda db: db.execute(text("UPDATE entity SET body = '[]' WHERE key = 'mira'"))
    )
    report = await cli("doctor")
    assert report.exit_code == 1
    assert "problem 1 sheets, scenes or rolls cannot be read" in report.output


async def test_postgresql_with_the_wrong_password(cli, postgres_url):
    assert "The database answers" in (await cli("doctor", DATABASE_URL=postgres_url)).output
    report = await cli("doctor", DATABASE_URL=postgres_url.replace("@", "hunter2@"))
    assert report.exit_code == 1
    assert "password authentication failed" in report.output
    assert "hunter2" not in report.output


@pytest.mark.parametrize(
    ("env", "sentence"),
    [
        ({"DATABASE_URL": "mysql://localhost/games"}, "should start with sqlite:/// or postgresql://"),
        ({"SHARD_IDS": "0"}, "SHARD_IDS needs SHARD_COUNT"),
        ({"SHARD_IDS": "1, 2", "SHARD_COUNT": "2"}, "from 0 to 1"),
        ({"METRICS_PORT": "yes"}, "METRICS_PORT is not usable"),
        ({"LOG_LEVEL": "loud"}, "LOG_LEVEL is not usable"),
    ],
)
async def test_a_bad_setting_gets_one_sentence(cli, env, sentence):
    refused = await cli("doctor", **env)
    assert refused.exit_code == 1
    (line,) = refused.output.splitlines()
    assert sentence in line


@pytest.mark.parametrize(
    ("encoding", "said"), [("utf-8-sig", "DISCORD_TOKEN is set"), ("utf-16", ".env is not UTF-8 text")]
)
async def test_env_as_notepad_saves_it(cli, tmp_path, encoding, said):
    (tmp_path / ".env").write_bytes('discord_token = "not.a.token"\r\n'.encode(encoding))
    assert said in (await cli("doctor")).output


@pytest.mark.parametrize(
    "line", ["DATABSE_URL=postgresql://u:hunter2@db/x", "DATABASE_URL: postgresql://u:hunter2@db/x"]
)
async def test_a_line_of_dotenv_that_sets_nothing_is_named(cli, tmp_path, line):
    (tmp_path / ".env").write_text(f"# Settings\nPOSTGRES_PASSWORD=other\nlog_level=info\n\n{line}\n")
    report, refused = await cli("doctor"), await cli("run")
    assert report.exit_code == 1
    for output in (report.output, refused.output):
        (warning,) = (each for each in output.splitlines() if "of .env" in each)
        assert "Line 5 of .env" in warning
        assert "DATABASE_URL=value" in warning
        assert "hunter2" not in output

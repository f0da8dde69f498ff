"""PostgreSQL addresses as providers hand them out, straight to a server and through PgBouncer."""

import asyncio
import socket

import pytest
from sqlalchemy import text

from scenekeeper.store.database import Database
from scenekeeper.store.errors import CannotOpen, Unavailable
from tests.support.pgbouncer import pgbouncer_before


@pytest.fixture(scope="module")
def direct(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def pooler(direct):
    with pgbouncer_before(direct) as running:
        yield running


@pytest.fixture(params=["direct", "pooler"])
def either(request):
    found = request.getfixturevalue(request.param)
    return getattr(found, "url", found)


async def answer(url, sql="SELECT 1"):
    database = Database(url)
    try:
        return await database.read(lambda connection: connection.scalar(text(sql)))
    finally:
        await database.close()


@pytest.mark.parametrize(
    ("query", "setting", "value"),
    [
        ("", "lock_timeout", "5s"),
        ("pgbouncer=true&connection_limit=1&supa=base-pooler.x", "idle_in_transaction_session_timeout", "30s"),
        ("connect_timeout=15&sslmode=disable&gssencmode=disable", "application_name", "scenekeeper"),
        ("application_name=marsh&connect_timeout=0&channel_binding=prefer", "application_name", "marsh"),
        ("options=-c%20search_path%3Dgames,%5C%20public%20--work-mem=7MB", "search_path", "games, public"),
        ("options=-c%20search_path%3Dgames%20--work-mem=7MB", "work_mem", "7MB"),
        ("schema=games&ssl=prefer", "search_path", "games"),
    ],
)
async def test_a_parameter_reaches_the_server(either, query, setting, value):
    assert await answer(f"{either}?{query}", f"SHOW {setting}") == value


async def test_no_setting_or_statement_is_left_for_a_poolers_other_clients(pooler):
    assert await answer(f"{pooler.url}?options=-cwork_mem=7MB", "SHOW work_mem") == "7MB"
    for _ in range(4):
        assert await answer(pooler.url, "SHOW work_mem") == "4MB"
        assert await answer(pooler.url, "SELECT count(*) FROM pg_prepared_statements") == 0


async def test_without_a_pooler_statements_stay_prepared(direct):
    assert await answer(direct, "SELECT count(*) FROM pg_prepared_statements") > 0


@pytest.mark.parametrize(
    "query",
    ["sslmode=require&channel_binding=require", "ssl=true", "sslmode=verify-full&sslrootcert={}"],
)
async def test_tls(pooler, direct, query):
    query = query.format(pooler.certificate)
    assert await answer(f"{pooler.url}?{query}") == 1
    # This server has no TLS, and the bot must not settle for that.
    with pytest.raises(Unavailable, match="rejected SSL"):
        await answer(f"{direct}?{query}")


@pytest.mark.parametrize("query", ["sslmode=verify-full", "sslmode=verify-full&sslrootcert=system"])
async def test_the_systems_authorities_decide_when_no_others_are_given(pooler, monkeypatch, tmp_path, query):
    monkeypatch.setenv("HOME", str(tmp_path))
    with pytest.raises(Unavailable, match="certificate verify failed"):
        await answer(f"{pooler.url}?{query}")
    monkeypatch.setenv("SSL_CERT_FILE", str(pooler.certificate))
    assert await answer(f"{pooler.url}?{query}") == 1


async def test_channel_binding_is_not_passed_over_in_silence(cli, pooler):
    url = f"{pooler.url}?channel_binding=require"
    assert "sslmode=verify-full" in (await cli("doctor", DATABASE_URL=url)).output
    checked = await cli("doctor", DATABASE_URL=f"{url}&sslmode=verify-full&sslrootcert={pooler.certificate}")
    assert (checked.exit_code, "channel_binding" in checked.output) == (0, False)


async def test_connect_timeout_ends_a_wait_that_nothing_else_would(monkeypatch):
    monkeypatch.setattr("scenekeeper.store.postgres._PATIENCE", 3600)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        database = Database(f"postgresql://gm@127.0.0.1:{silent.getsockname()[1]}/games?connect_timeout=1")
        with pytest.raises(CannotOpen, match="Timeout"):
            await asyncio.wait_for(database.open(), 30)


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("colour=hunter2", "colour"),
        ("sslmode=sometimes", "verify-full"),
        ("connect_timeout=soon", "connect_timeout"),
        ("sslrootcert=nowhere.crt", "nowhere.crt"),
        (f"sslmode=require&sslrootcert={__file__}", "certificate"),
        ("prepared_statement_cache_size=many", "number"),
        ("target_session_attrs=bored", "target_session_attrs"),
        ("options=-cno_such_setting=1", "no_such_setting"),
    ],
)
async def test_an_unusable_parameter_gets_one_sentence(cli, either, tmp_path, query, named):
    refused = await cli("backup", tmp_path / "backup.db", DATABASE_URL=f"{either}?{query}")
    (line,) = refused.output.splitlines()
    assert refused.exit_code == 1
    assert named in line
    assert "hunter2" not in line


async def test_copying_and_backing_up_through_a_pooler(played, cli, postgres_url, tmp_path):
    with pgbouncer_before(postgres_url) as pooler:
        assert (await cli("copy-to", pooler.url)).exit_code == 0
        assert (await cli("backup", tmp_path / "again.db", DATABASE_URL=pooler.url)).exit_code == 0
    assert "Campaigns: 1. Actions: 3." in (await cli("doctor", DATABASE_URL="sqlite:///again.db")).output


def test_a_password_with_a_bare_at_sign_is_refused_unquoted():
    with pytest.raises(CannotOpen, match="%40") as refused:
        Database("postgresql://user:abc@SECRET@db.invalid/play")
    assert "SECRET" not in str(refused.value)
    assert Database("postgresql://user:abc%40SECRET@db.invalid/play").url.password == "abc@SECRET"

"""`scenekeeper doctor --discord`, against the stand-in."""

import platform
import ssl

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from scenekeeper.respond.permissions import NEEDED
from tests.support.certificates import self_signed
from tests.wire import Discord


@pytest.fixture
async def stand_in(monkeypatch):
    async with Discord() as running:
        monkeypatch.setattr(discord.http.Route, "BASE", f"{running.url}/api/v10")
        yield running


@pytest.fixture
def findings(cli, stand_in):
    """Runs the doctor, and gives its lines of one verdict."""

    async def of(verdict):
        report = await cli("doctor", "--discord", DISCORD_TOKEN="not.a.token", GAMES="uune")
        assert report.exit_code == ("\nproblem" in report.output)
        assert "not.a.token" not in report.output
        return [line for line in report.output.splitlines() if line.startswith(verdict)]

    return of


async def test_it_changes_nothing(findings, stand_in, tmp_path):
    (problem,) = await findings("problem")
    assert "restart the bot" in problem
    assert {method for method, _ in stand_in.requests} == {"GET"}
    assert not stand_in.gateway.log
    assert not list(tmp_path.iterdir())


async def test_it_does_not_ask_without_the_option_or_a_token(cli, stand_in):
    assert (await cli("doctor", DISCORD_TOKEN="not.a.token")).exit_code == 0
    assert (await cli("doctor", "--discord")).exit_code == 1
    assert not stand_in.requests


async def test_a_refused_token(findings, stand_in):
    stand_in.fail_next("GET", "/users/@me", 401)
    (problem,) = await findings("problem")
    assert "copy a new one" in problem


def default_install(scopes, permissions):
    offered = {"oauth2_install_params": {"scopes": scopes, "permissions": str(permissions)}}
    return {"integration_types_config": {"0": offered, "1": {}}}


@pytest.mark.parametrize(
    ("portal", "verdict", "cure"),
    [
        ({"interactions_endpoint_url": "https://example.invalid"}, "problem", "clear Interactions Endpoint URL"),
        ({"bot_require_code_grant": True}, "problem", "switch off Requires OAuth2 Code Grant"),
        ({"integration_types_config": {"1": {}}}, "problem", "tick Guild Install"),
        ({"integration_types_config": {"0": {}}}, "note", "tick User Install"),
        (default_install(["applications.commands"], 0), "note", "add the scope bot, View Channels"),
        (default_install(["bot"], NEEDED.value & ~(1 << 15)), "note", "add Attach Files to"),
    ],
)
async def test_each_wrong_setting_has_its_cure(findings, stand_in, portal, verdict, cure):
    stand_in.portal |= portal
    assert sum(cure in line for line in await findings(verdict)) == 1


@pytest.mark.parametrize(("system", "cure"), [("Darwin", "Install Certificates.command"), ("Linux", "ca-certificates")])
async def test_a_certificate_that_python_does_not_trust(findings, monkeypatch, tmp_path, system, cure):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(*self_signed(tmp_path))
    server = TestServer(web.Application())
    await server.start_server(ssl=context)
    monkeypatch.setattr(discord.http.Route, "BASE", str(server.make_url("/api/v10")))
    monkeypatch.setattr(platform, "system", lambda: system)
    (problem,) = await findings("problem")
    await server.close()
    assert cure in problem

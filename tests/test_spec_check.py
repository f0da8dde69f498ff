"""The check of requests against Discord's spec, tried with a small made-up spec."""

import json

import aiohttp
import discord
import pytest
import simcord

from tests.support.spec_check import SpecCheck
from tests.wire import Discord
from tests.wire.spec import JSON, MULTIPART, VARIABLE, Spec, find_spec

ID = {"type": "string", "pattern": "^[0-9]+$"}
PART = {"$ref": "#/components/schemas/Part"}
NOTE = {
    "properties": {
        "content": {"maxLength": 5},
        "owner": ID,
        "deny": {"type": "integer"},
        "parts": {"items": PART},
        "attachments": {"items": {"properties": {"id": ID}}},
        "allowed_mentions": {"properties": {"users": {"items": ID}}},
    }
}
WORD = {"type": "object", "properties": {"type": {"enum": [1]}, "word": {"maxLength": 3}}}
BOX = {"type": "object", "properties": {"type": {"enum": [2]}, "parts": {"items": PART}}}
FORM = {"allOf": [NOTE, {"properties": {"files[1]": False}}]}
SEND = {
    "parameters": [{"name": "loud", "in": "query", "schema": {"type": "boolean"}}],
    "requestBody": {"required": True, "content": {JSON: {"schema": NOTE}, MULTIPART: {"schema": FORM}}},
}
SPEC = {
    "paths": {"/channels/{id}/messages": {"parameters": [{"name": "id", "in": "path", "schema": ID}], "post": SEND}},
    "components": {"schemas": {"Part": {"oneOf": [{"type": "null"}, WORD, BOX]}}},
}
GOOD = {"method": "POST", "path": "/channels/7/messages", "query": {}, "body": {"content": "Hello"}}


@pytest.mark.parametrize(
    "change",
    [
        {},
        {"query": {"loud": 1}},
        {"files": ["files[0]"]},
        {"body": {"deny": "1024"}},
        {"body": {"attachments": [{"id": 0}], "allowed_mentions": {"users": [7]}}},
    ],
)
def test_a_good_request_has_no_fault(change):
    assert Spec(SPEC).faults(**GOOD | change) == []


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"path": "/channels/7/letters"}, "no such route"),
        ({"method": "PUT"}, "no such route"),
        ({"path": "/channels/None/messages"}, "path.id"),
        ({"query": {"loud": "very"}}, "query.loud"),
        ({"query": {"quiet": "1"}}, "quiet"),
        ({"body": None}, "required"),
        ({"body": {"content": "Hello!"}}, "body.content"),
        ({"body": {"deny": "all"}}, "body.deny"),
        ({"body": {"owner": 7}}, "body.owner"),
        ({"body": {"attachments": [{"id": -1}]}}, "body.attachments.0.id"),
        ({"body": {"parts": [{"type": 2, "parts": [{"type": 1, "word": "long"}]}]}}, "body.parts.0.parts.0.word"),
        ({"body": {"parts": [{"type": 3}]}}, "body.parts.0"),
        ({"files": ["files[0]", "files[1]"]}, "files[1]"),
    ],
)
def test_a_bad_request_has_one_fault_that_says_where(change, named):
    (fault,) = Spec(SPEC).faults(**GOOD | change)
    assert named in fault


@pytest.mark.parametrize("folder", ["discord-api", "shared/discord-api"])
def test_the_spec_is_found_beside_the_checkout_or_by_the_variable(tmp_path, folder):
    assert find_spec(tmp_path / "checkout", {}) is None
    file = tmp_path / folder / "openapi.json"
    file.parent.mkdir(parents=True)
    file.touch()
    assert find_spec(tmp_path / "checkout", {}) == file
    assert find_spec(tmp_path / "far" / "away", {VARIABLE: str(file)}) == file
    assert find_spec(tmp_path / "far" / "away", {VARIABLE: str(file.parent)}) == file


@pytest.fixture
def check():
    check = SpecCheck(Spec(SPEC))
    check.pytest_sessionstart()
    yield check
    check.pytest_sessionfinish()


async def test_a_bad_request_through_simcord_fails_the_test(check):
    client = discord.Client(intents=discord.Intents.default())
    async with simcord.run(client) as env:
        channel = env.create_guild().create_text_channel("play")
        await client.get_partial_messageable(channel.id).send("Too long")
    with pytest.raises(pytest.fail.Exception, match=r"body\.content"):
        check.raise_faults()


async def test_a_bad_form_sent_to_the_stand_in_fails_the_test(check):
    form = aiohttp.FormData({"payload_json": json.dumps({"content": "Too long"})})
    form.add_field("files[0]", b"{}", filename="a.json")
    async with Discord() as stand_in, aiohttp.ClientSession() as session:
        await session.post(f"{stand_in.url}/api/v10/channels/7/messages?loud=very", data=form)
    with pytest.raises(pytest.fail.Exception, match=r"body\.content") as failure:
        check.raise_faults()
    assert failure.match(r"query\.loud")

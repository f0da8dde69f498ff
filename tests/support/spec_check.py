"""Fails any test that sends simcord or the stand-in a request that Discord's OpenAPI spec does not allow."""

import json
import os

import pytest
import simcord

from tests.wire import Discord
from tests.wire.spec import VARIABLE, Spec, find_spec


def pytest_configure(config):
    file = find_spec(config.rootpath, os.environ)
    if file and not file.is_file():
        raise pytest.UsageError(f"{VARIABLE} names {file}, which does not exist.")
    if file:
        config.pluginmanager.register(SpecCheck(Spec(json.loads(file.read_bytes()))))


def pytest_report_header(config):
    if file := find_spec(config.rootpath, os.environ):
        return f"Discord's spec: requests are checked against {file}"
    return f"Discord's spec: not checked, as no discord-api folder is beside the checkout and {VARIABLE} is not set"


class SpecCheck:
    """The plugin that collects the faults of requests, and raises them when a test or its teardown ends."""

    def __init__(self, spec):
        self.spec, self.faults, self.patches = spec, [], pytest.MonkeyPatch()

    def check(self, *request):
        self.faults += self.spec.faults(*request)

    def pytest_sessionstart(self):
        shutdown = simcord.Env.shutdown

        async def shut_down_and_check(env):
            try:
                await shutdown(env)
            finally:
                for sent in env.http_requests:
                    self.check(sent.method, sent.path, sent.params, sent.json)

        self.patches.setattr(simcord.Env, "shutdown", shut_down_and_check)
        self.patches.setattr(Discord, "on_request", self.check)

    def pytest_sessionfinish(self):
        self.patches.undo()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self):
        try:
            return (yield)
        finally:
            self.raise_faults()

    pytest_runtest_teardown = pytest_runtest_call

    def raise_faults(self):
        faults, self.faults = dict.fromkeys(self.faults), []
        if faults:
            pytest.fail("\n  ".join(["Discord's spec does not allow what this test sent:", *faults]), pytrace=False)

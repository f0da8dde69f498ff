"""What simcord's webhooks lack: they ignore `thread_id`, and post in the parent channel."""

from dataclasses import replace
from unittest import mock

from simcord.http.routes import interactions

as_simcord_has_it = interactions._incoming_webhook


def _with_its_thread(ctx):
    webhook = as_simcord_has_it(ctx)
    thread = ctx.backend.get_channel(int(ctx.params["thread_id"])) if "thread_id" in ctx.params else None
    assert thread is None or thread.parent_id == webhook.channel_id
    return replace(webhook, channel_id=thread.id) if thread else webhook


def webhooks_in_threads():
    return mock.patch.object(interactions, "_incoming_webhook", _with_its_thread)

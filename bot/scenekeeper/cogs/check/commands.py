"""/campaign check, and its buttons. None of them plays a move, so they make no campaign and leave no trace in one."""

from scenekeeper_rules.core.refusal import Refusal

from ...respond.commands import slash
from ...respond.context import Context
from ...respond.router import on
from ...store import campaigns
from . import trials
from .cards import SECOND_WORD, ContinueCheck, OpenTestForm, PostInPublic, StartCheck, SubmitTestForm, trial_form
from .steps import Result


async def _require_the_right(ctx: Context) -> None:
    actor, place = ctx.request.actor, ctx.request.place
    if actor.manages_server:
        return
    record = await ctx.services.database.read(lambda connection: campaigns.find(connection, place))
    if record is None or actor.user not in record.campaign.gms:
        raise Refusal("Only a GM or someone with Manage Server can run the check. Ask one of them to.")


@slash("campaign check", "GM or Manage Server: try each kind of thing that the bot sends here, and see what works")
async def check(ctx: Context) -> None:
    await _require_the_right(ctx)
    await trials.start(ctx)


@on(StartCheck)
async def start_check(ctx: Context, _: StartCheck) -> None:
    await check(ctx)


@on(ContinueCheck)
async def continue_check(ctx: Context, control: ContinueCheck) -> None:
    # A private panel is its user's alone, and they had the right when it began.
    if not ctx.responder.sender.on_private_message:
        await _require_the_right(ctx)
    await trials.go_on(ctx, control.results)


@on(OpenTestForm)
async def open_test_form(ctx: Context, control: OpenTestForm) -> None:
    await ctx.send(trial_form(control.results))


@on(SubmitTestForm)
async def submit_test_form(ctx: Context, control: SubmitTestForm) -> None:
    """Any submission shows that forms work, and one with the second word shows that it was filled in afresh."""
    passed = 2 if ctx.answers.text("word") == SECOND_WORD else 1
    await trials.go_on(ctx, control.results + (Result.WORKED,) * passed)


@on(PostInPublic)
async def post_in_public(ctx: Context, control: PostInPublic) -> None:
    await _require_the_right(ctx)
    await trials.post_in_public(ctx, control.results)

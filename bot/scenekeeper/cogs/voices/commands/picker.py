"""The Say button of a roll's picker."""

from scenekeeper_rules.core.prose import clean_prose
from scenekeeper_rules.core.questions import TextField
from scenekeeper_rules.core.refusal import OutOfDate

from ....respond.context import Context
from ....respond.narration import panel_carrying
from ....respond.router import on
from ....store import stash
from ....ui.blocks import Form
from ....ui.control import ControlPacker
from ....ui.prose import SayAlong


@on(SayAlong)
async def say_along(ctx: Context, control: SayAlong) -> None:
    if not ctx.submitted:
        hint = "It is posted above the result, once you roll"
        question = TextField("text", "What do you say or do?", hint, control.text, required=False, lines=True)
        return await ctx.send(Form("With this roll", SayAlong(), [question]))
    if not (panel := ctx.responder.sender.copyable_panel):
        raise OutOfDate
    packer, request = ControlPacker(ctx.request.campaign), ctx.request
    again = panel_carrying(panel, clean_prose(ctx.answers.text("text"), "narration", required=False), packer)
    if packer.stash:
        await ctx.services.database.write(
            lambda c: stash.keep(c, request.place.guild, request.actor.user, packer.stash)
        )
    return await ctx.responder.sender.private(again, in_place=True)

"""Double clicks."""

from tests.support.messages import Reply
from tests.support.usage import used_control


async def click_twice(seat, label, nth=0):
    """Presses the newest such button, and then again as it was before the first press changed its message."""
    message = next(message for message in reversed(seat.messages) if label in message.buttons)
    stored = message.handle._message
    drawn = stored.components
    custom_id = [button["custom_id"] for button in message.parts(2) if button["label"] == label][nth]
    await seat.click(label, message, nth=nth)
    holder = await seat.table.env.bot.get_channel(seat.channel.id).send("Again")
    await seat.table.env.settle()
    again = seat.table.shown(seat.channel, holder.id)
    again.handle._message.components = drawn
    used_control(custom_id)
    return Reply(await seat.member.click(again.handle, custom_id=custom_id))

"""A double click."""

from copy import deepcopy

from tests.support.messages import Reply
from tests.support.usage import used_control


async def twice(seat, reply, label):
    """Presses a button or picks an option twice, the second time as the message was before it was redrawn."""
    message = next(m for m in reply.messages if label in m.buttons or any(label in o for o in m.selects.values()))
    select = next((placeholder for placeholder, labels in message.selects.items() if label in labels), None)
    # simcord lets a user press only what its own record of the message holds.
    stored = message.handle._message
    drawn, replies = deepcopy(stored.components), []
    for _ in range(2):
        stored.components = deepcopy(drawn)
        replies.append(await (seat.select(select, label, on=message) if select else seat.click(label, on=message)))
    return replies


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

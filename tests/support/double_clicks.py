"""A double click."""

from copy import deepcopy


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

"""Reading what the bot sent, as a person would see it."""

import re

FILE_UPLOAD = 19


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        yield from walk([component[key] for key in ("accessory", "component") if key in component])


def plain(markdown):
    """Without the escapes, and without the marks that are not escaped. Struck text keeps its tildes."""
    return re.sub(r"\\(.)|\*\*|`|^(?:#{1,3}|-#) ", lambda found: found[1] or "", markdown, flags=re.MULTILINE)


class Shown:
    """One message. It follows later edits."""

    def __init__(self, handle):
        self.handle, self.id = handle, handle.id

    def parts(self, *types):
        return [part for part in walk(self.handle.components) if part["type"] in types]

    @property
    def ephemeral(self):
        return self.handle.ephemeral

    @property
    def markdown(self):
        """Its text as sent, but with plain spaces for the no-break ones."""
        return self.as_sent.replace("\N{NO-BREAK SPACE}", " ")

    @property
    def as_sent(self):
        return "\n".join(filter(None, [self.handle.content, *(part["content"] for part in self.parts(10))]))

    @property
    def text(self):
        return plain(self.markdown)

    @property
    def buttons(self):
        """The labels of those that can be pressed."""
        return [button["label"] for button in self.parts(2) if not button.get("disabled")]

    @property
    def selects(self):
        """The options' labels, by placeholder."""
        return {select["placeholder"]: [option["label"] for option in select["options"]] for select in self.parts(3)}

    @property
    def pings(self):
        """Whom it notified. simcord keeps that only on its own record of the message."""
        stored = self.handle._message
        return {*stored.ping_user_ids, *stored.ping_role_ids, *(["everyone"] if stored.mention_everyone else [])}

    @property
    def is_ping(self):
        """Whether it is the plain line that notifies users of the card above it."""
        return self.handle.content.startswith("<@") and not self.handle.components

    @property
    def attachments(self):
        return self.handle.attachments

    def __repr__(self):
        return f"<{'private' if self.ephemeral else 'public'} {self.text!r} {self.buttons}>"


class Reply:
    """All that one interaction was answered with. Its `messages` are its cards, and `ping_lines` what notified."""

    def __init__(self, result):
        assert result.acknowledged, "the bot did not answer"
        self.result = result
        # A press that lends a scene card its token is answered by leaving that card as it is.
        response = None if result.deferred and not (result.response and result.response.ephemeral) else result.response
        sent = [Shown(handle) for handle in (response, *result.followups) if handle]
        self.messages = [message for message in sent if not message.is_ping]
        self.ping_lines = [message for message in sent if message.is_ping]

    @property
    def message(self):
        return self.messages[0]

    @property
    def ephemeral(self):
        """True if nothing of it is public."""
        return all(message.ephemeral for message in self.messages)

    @property
    def text(self):
        return "\n".join(message.text for message in self.messages)

    @property
    def public(self):
        return "\n".join(message.text for message in self.messages if not message.ephemeral)

    @property
    def private(self):
        return "\n".join(message.text for message in self.messages if message.ephemeral)

    @property
    def buttons(self):
        return [label for message in self.messages for label in message.buttons]

    @property
    def pings(self):
        return set().union(*(message.pings for message in (*self.messages, *self.ping_lines)))

    @property
    def form(self):
        """The open form's inputs, by key."""
        assert self.result.modal, f"no form opened: {self}"
        return {part["custom_id"]: part for part in walk(self.result.modal["components"]) if "custom_id" in part}

    def refused(self, words):
        return self.ephemeral and words in self.text

    def __repr__(self):
        return f"<Reply {self.messages or self.result.modal}>"


async def pick(member, message, custom_id, values):
    """Picks in a select, and presses the button of any form that this asks for.

    The reply leaves out that button's message, and the select's own if it was redrawn only to clear the pick.
    """
    before = _drawing(message)
    reply = Reply(await member.select(message.handle, values, custom_id=custom_id))
    if len(reply.messages) > 1 and reply.message.id == message.id and _drawing(reply.message) == before:
        del reply.messages[0]
    for shown in reply.messages:
        if offers := [part for part in shown.parts(2) if part["custom_id"].split(":")[1] == "form"]:
            reply.messages.remove(shown)
            reply.result = await member.click(shown.handle, custom_id=offers[0]["custom_id"])
            break
    return reply


def _drawing(message):
    """What a message shows, less the ids of its parts and any button that opens a form."""
    parts = (part for part in message.parts(2, 3, 10) if ":form:" not in part.get("custom_id", ""))
    return [{key: value for key, value in part.items() if key != "id"} for part in parts]


def assert_fits(*messages):
    for message in messages:
        assert len(message.markdown.encode("utf-16-le")) // 2 <= 4000
        assert len(message.markdown.encode()) <= 10_000
        assert len(message.parts(*range(1, 24))) <= 40
        assert all(len(button["label"]) <= 80 and len(button["custom_id"]) <= 100 for button in message.parts(2))
        for select in message.parts(3):
            assert len(select["options"]) <= 25
            assert all(len(text) <= 100 for option in select["options"] for text in (option["label"], option["value"]))

"""Reading what the bot sent, as a person would see it."""

import re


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
    def attachments(self):
        return self.handle.attachments

    def __repr__(self):
        return f"<{'private' if self.ephemeral else 'public'} {self.text!r} {self.buttons}>"


class Reply:
    """All that one interaction was answered with."""

    def __init__(self, result):
        assert result.acknowledged, "the bot did not answer"
        self.result = result
        self.messages = [Shown(handle) for handle in (result.response, *result.followups) if handle]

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
        return set().union(*(message.pings for message in self.messages))

    @property
    def form(self):
        """The open form's inputs, by key."""
        assert self.result.modal, f"no form opened: {self}"
        return {part["custom_id"]: part for part in walk(self.result.modal["components"]) if "custom_id" in part}

    def refused(self, words):
        return self.ephemeral and words in self.text

    def __repr__(self):
        return f"<Reply {self.messages or self.result.modal}>"


def assert_fits(*messages):
    for message in messages:
        assert len(message.markdown.encode("utf-16-le")) // 2 <= 4000
        assert len(message.parts(*range(1, 24))) <= 40
        assert all(len(button["label"]) <= 80 and len(button["custom_id"]) <= 100 for button in message.parts(2))
        for select in message.parts(3):
            assert len(select["options"]) <= 25
            assert all(len(text) <= 100 for option in select["options"] for text in (option["label"], option["value"]))

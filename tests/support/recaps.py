"""Reading what a recap tells."""


async def journal_of(reply):
    return (await reply.message.attachments[0].read()).decode()


def story_in(text, *phrases):
    """Those of the phrases that the text holds, in its order."""
    return sorted((phrase for phrase in phrases if phrase in text), key=text.index)


def tells(text, *phrases):
    return story_in(text, *phrases) == list(phrases)

"""Pings, as a line of plain text under their card. One inside a card gives a push notification with no text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import discord

from scenekeeper_rules.core.names import listed

from ..ui.blocks import Card
from ..ui.markdown import escape, mention, shorten

# So many mentions leave room in a message for what it says.
_USERS = 60
_ABOUT = 160
# Discord's apps unfold an invite even where it has no https:// and embeds are suppressed.
_DOT_OF_A_LINK = re.compile(r"(?<=\w)\.(?=\w+/)")
# A question opens with its character's name, and then a colon or a comma.
_AFTER_THE_NAME = re.compile(r"[:,] ")


class PingLine(NamedTuple):
    """One plain message that notifies some users."""

    content: str
    mentions: discord.AllowedMentions


def ping_lines(card: Card) -> Iterator[PingLine]:
    """What notifies the users whom a public card pings: one line, unless they are very many."""
    users = sorted(card.pings)
    for start in range(0, len(users), _USERS):
        some = users[start : start + _USERS]
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(user) for user in some]
        yield PingLine(f"{' '.join(map(mention, some))} {_what_waits(card)}", mentions)


def _what_waits(card: Card) -> str:
    reasons = [*dict.fromkeys(ping.about for ping in card.ping_blocks if ping.about and card.pings & {*ping.users})]
    if not reasons:
        return "The table is waiting on you."
    # The same question for several characters is said once.
    names = [_AFTER_THE_NAME.split(reason)[0] for reason in reasons]
    question, *others = {reason.removeprefix(name) for name, reason in zip(names, reasons, strict=True)}
    if question and not others:
        reasons = [listed(names, most=4) + question]
    first = _inert(shorten(" ".join(reasons[0].split()), _ABOUT))
    return f"{len(reasons)} things are waiting. The first: {first}" if reasons[1:] else first


def _inert(text: str) -> str:
    return _DOT_OF_A_LINK.sub(r"\\.", discord.utils.escape_mentions(escape(text)))

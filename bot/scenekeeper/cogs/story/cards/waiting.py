"""The cards that say whom the table is waiting on."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.moves.answers import open_prompt
from scenekeeper_rules.core.names import listed
from scenekeeper_rules.core.party import controls
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table

from ....ui.blocks import Blocks, Button, Card, Colour, Lines, Ping, Row, Section, Select, unwrapped
from ....ui.control import Control
from ....ui.markdown import Md, bold, channel_link, heading, join, md, shorten, small
from ....ui.paging import panel
from ....ui.replies import Answer, asked, mentions, slot_of

# The channel and message that show each prompt.
Messages = Mapping[int, tuple[int, int]]
_MOST_ON_A_CARD = 3


class OpenWaiting(Control):
    CODE = "waiting"

    page: int = 0


class PingWaiting(Control):
    CODE = "waiting.ping"


class OpenPrompt(Control):
    CODE = "waiting.open"

    prompt: int


class WithdrawPrompt(Control):
    CODE = "waiting.withdraw"

    prompt: int


class UseDefaults(Control):
    """Gives these prompts their default answers."""

    CODE = "waiting.defaults"

    prompts: tuple[int, ...]


def waiting_section(prompts: Sequence[Prompt]) -> Section | None:
    """A scene card's list of open prompts, since the messages that asked them scroll away."""
    if not prompts:
        return None
    questions = (shorten(prompt.question, 100) for prompt in prompts[:_MOST_ON_A_CARD])
    more = len(prompts) - _MOST_ON_A_CARD
    lines = [bold("Waiting"), *questions, small(f"And {more} more.") if more > 0 else None]
    return Section(join("\n", lines), Button("Answer", OpenWaiting()))


def waiting_card(table: Table, guild: int, messages: Messages, page: int = 0, *, pinged: bool = False) -> Card:
    """Each question and turn that the user may know of, with a button for those that they may answer."""
    prompts, turns = table.find(Prompt), _turns(table)
    if not prompts and not turns:
        return Card(Colour.SUCCESS, "The table is waiting on nobody.")
    defaults = tuple(p.id for p in prompts if p.default and p.character and p.channel == table.channel)
    items = [
        *(_answerable(table, prompt, _asked(table, prompt, guild, messages)) for prompt in prompts),
        *turns.values(),
    ]
    return Card(
        Colour.WAITING,
        heading("Waiting on"),
        panel(items, page, lambda to: OpenWaiting(page=to)),
        Row(
            Button("Ping them", PingWaiting(), disabled=pinged),
            Button("Answer for them", UseDefaults(prompts=defaults)) if table.actor.is_gm and defaults else None,
            Button("Refresh", OpenWaiting(page=page)),
        ),
    )


def ping_card(table: Table, guild: int, messages: Messages) -> Card:
    """The public reminder. It is drawn from an onlooker's table, so that no secret question is told."""
    prompts, turns = table.find(Prompt), _turns(table)
    users = [*(user for prompt in prompts for user in prompt.waiting_on), *turns]
    if not users:
        raise Refusal("The table is not waiting on anybody in the open.")
    lines = [*(_asked(table, prompt, guild, messages) for prompt in prompts), *turns.values()]
    pings = [*(Ping(prompt.waiting_on, prompt.question) for prompt in prompts), Ping([*turns], "It is your turn.")]
    return Card(Colour.WAITING, pings, bold("Waiting on"), Lines(lines))


def prompt_card(table: Table, prompt_id: int) -> Card:
    """One prompt with its choices, which a GM can also withdraw."""
    prompt = open_prompt(table, prompt_id)
    slot = slot_of(prompt)
    if prompt.channel != table.channel and not _answers_directly(Card(slot)):
        # A game's own buttons may look for their contest or group in the channel where they are pressed.
        slot = replace(slot, blocks=[asked(prompt)])
    withdraw = Row(Button("Withdraw", WithdrawPrompt(prompt=prompt.id), "danger")) if table.actor.is_gm else None
    return Card(replace(slot, blocks=[*slot.blocks, withdraw]))


def _answers_directly(card: Card) -> bool:
    blocks = unwrapped(card.blocks)
    parts = (part for block in blocks for part in (block.buttons if isinstance(block, Row) else [block]))
    return any(isinstance(part, Button | Select) and isinstance(part.control, Answer) for part in parts)


def _asked(table: Table, prompt: Prompt, guild: int, messages: Messages) -> Md:
    shown = messages.get(prompt.id)
    link = shown and f"[Go to it](https://discord.com/channels/{guild}/{shown[0]}/{shown[1]})"
    if link and prompt.channel != table.channel:
        link += f" in {channel_link(prompt.channel)}"
    return md(
        "{} · {} {}",
        mentions(prompt.waiting_on) or "A GM",
        shorten(prompt.question, 160),
        Md(link or channel_link(prompt.channel)),
    )


def _answerable(table: Table, prompt: Prompt, text: Md) -> Blocks:
    character = table.maybe(Character, prompt.character)
    may_answer = table.actor.is_gm or (character is not None and controls(table, character))
    return Section(text, Button("Answer", OpenPrompt(prompt=prompt.id), "primary")) if may_answer else text


def _turns(table: Table) -> dict[int, Md]:
    """A line for each user who has a character yet to act in this channel."""
    names: dict[int, list[str]] = {}
    for character in table.game.yet_to_act(table):
        for user in character.players or table.campaign.gms:
            names.setdefault(user, []).append(character.name)
    here = channel_link(table.channel)
    return {
        u: join(" ", [md("{} · {} yet to act in", mentions([u]), listed(n, most=6)), here]) for u, n in names.items()
    }

"""A campaign's summary and its dice seed's hash, the list of a server's campaigns, and the button to the GM's panel."""

from collections.abc import Sequence
from dataclasses import dataclass

from scenekeeper_rules.core import fields
from scenekeeper_rules.core.names import counted
from scenekeeper_rules.core.scene import Scene
from scenekeeper_rules.core.source import Campaign
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.files.seeds import SeedSealed

from ...play.scopes import Scope
from ...ui.blocks import Blocks, Button, Card, Colour, Divider, Lines, Row, Section
from ...ui.control import Control
from ...ui.markdown import Md, dotted, heading, join, md, shorten, small
from ...ui.paging import pager
from ...ui.replies import mentions, shows

_WAITING_SHOWN = 3


class OpenGm(Control):
    """Opens the GM's panel."""

    CODE = "gm"


class OpenCampaigns(Control):
    CODE = "campaigns"

    page: int = 0


class MoveCampaign(Control):
    CODE = "campaign.move"

    campaign: int
    scope: Scope = "channel"


class ExportCampaign(Control):
    CODE = "campaign.export"

    campaign: int


class AskToDelete(Control):
    """Opens the confirmation for deleting a campaign, wherever it is played."""

    CODE = "campaign.ask"

    campaign: int


class BringScene(Control):
    """Brings here the scenes that are open in a channel which their campaign no longer reaches."""

    CODE = "campaign.bring"
    ONCE = True

    channel: int


@dataclass(frozen=True)
class ListedCampaign:
    """One line of the list of campaigns, as one user sees it."""

    campaign: Campaign
    game: str
    switched_off: bool
    scope: Scope
    # None if the place is gone.
    place_id: int | None
    played_here: bool
    # Whether the user may move, export and delete it.
    looked_after: bool
    set_aside: bool = False


def list_card(listed: Sequence[ListedCampaign], page: int, pages: int, waiting: Blocks) -> Card:
    return Card(
        Colour.SCENE,
        heading("Campaigns"),
        map(_listed, listed) if listed else "There is none to show. /campaign create starts one.",
        pager(page, pages, lambda to: OpenCampaigns(page=to)),
        [Divider(), waiting] if waiting else None,
    )


def _listed(listed: ListedCampaign) -> Blocks:
    campaign = listed.campaign
    where = "Played in the whole server." if listed.scope == "server" else md("Played in <#{}>.", listed.place_id)
    game = None if listed.game == campaign.name else listed.game
    nowhere = "It is set aside." if listed.set_aside else "Its channel is gone."
    lines = [
        dotted(md("**{}**", campaign.name), game, "played here" if listed.played_here else None),
        where if listed.place_id else f"{nowhere} Its GM, or someone with Manage Server, can move it.",
        f"{listed.game} is switched off on this bot, and nothing is lost." if listed.switched_off else None,
        small(md("GM: {}", mentions(campaign.gms[:5]) or "nobody yet")),
    ]
    buttons = Row(
        None if listed.played_here else Button("Move here", MoveCampaign(campaign=campaign.id), "primary"),
        Button("Export", ExportCampaign(campaign=campaign.id)),
        Button("Delete", AskToDelete(campaign=campaign.id), "danger"),
    )
    return [join("\n", lines), buttons if listed.looked_after else None]


def waiting_scenes(table: Table, scenes: Sequence[Scene]) -> Blocks:
    """The open scenes that the campaign no longer reaches, with a button for each channel's."""
    if not scenes:
        return None
    if not table.actor.is_gm:
        return "A scene is still open where the campaign is no longer played. Its GM can fetch it from /campaign list."
    outermost = {scene.channel: scene for scene in reversed(scenes) if scene.channel}
    more = len(outermost) - _WAITING_SHOWN
    return [
        "Still open where this campaign is not played. Once it is brought here, everyone in this channel sees it:",
        [
            Section(md("**{}**", shorten(scene.goal, 100)), Button("Bring here", BringScene(channel=channel)))
            for channel, scene in list(outermost.items())[:_WAITING_SHOWN]
        ],
        small(f"After these, /campaign list offers {counted(more, 'other')}.") if more > 0 else None,
    ]


def info_card(table: Table, scope: str, seed_hash: str) -> Card:
    settings = table.settings
    meanings = {name: settings.present_meaning(name) for name in settings.meanings()}
    return Card(
        Colour.SCENE,
        heading(table.campaign.name),
        md("Plays **{}** in this {}.", table.game.title, scope),
        md("GM: {}", mentions(table.campaign.gms) or "nobody yet. Whoever first uses /scene start becomes it."),
        small(table.game.credit),
        hash_line(seed_hash) if seed_hash else None,
        Divider(),
        Lines(
            [
                join("\n", [md("**{}**: {}", name, shorten(fields.shown(settings, name), 200)), small(meaning)])
                for name, meaning in meanings.items()
            ]
        ),
        small("A GM changes these with /campaign set."),
        Row(Button("Campaigns", OpenCampaigns())),
    )


def hash_line(seed_hash: str) -> Md:
    return small(md("Dice seed's hash: `{}`", seed_hash))


@shows(SeedSealed)
def sealed(event: SeedSealed) -> Blocks:
    return hash_line(event.hash)

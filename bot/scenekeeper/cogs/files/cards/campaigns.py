"""A campaign's file, and the confirmations before it is replaced, deleted or has its seed revealed."""

from scenekeeper_rules.core.names import counted
from scenekeeper_rules.core.source import Campaign
from scenekeeper_rules.files.campaigns import CampaignHeader
from scenekeeper_rules.files.seeds import SeedRevealed
from scenekeeper_rules.files.summary import Summary

from ....ui.blocks import Blocks, Card, Colour, File
from ....ui.control import Control
from ....ui.markdown import heading, md, small
from ....ui.replies import shows
from ...campaigns.cards import hash_line
from .parts import confirm

_HASH_START = 16


class ImportCampaign(Control):
    """Confirms an import. `last_action` is that of the campaign that it would replace."""

    CODE = "file.campaign"

    staged: int
    last_action: int


class DeleteCampaign(Control):
    """Confirms the deletion of a campaign, as it stood after `last_action`."""

    CODE = "campaign.delete"

    last_action: int


class RevealSeed(Control):
    """Confirms revealing the seed whose hash starts so."""

    CODE = "campaign.reveal"
    ONCE = True

    hash_start: str


def export_card(cover: CampaignHeader, file: File) -> Card:
    gms = "It holds the GM's secrets, so mind who gets it."
    return Card(
        Colour.SCENE,
        md("**{}**, up to action {}.", cover.name, f"{cover.last_action:,}"),
        file,
        small(gms if cover.secrets else "It holds only what you may see. A GM's export is the whole campaign."),
    )


def import_card(
    title: str, cover: CampaignHeader, summary: Summary, moved: int, old: Campaign, last_export: Blocks, staged: int
) -> Card:
    control = ImportCampaign(staged=staged, last_action=old.action)
    stacked = " Ending the newest brings up the next." if moved > 1 else ""
    return Card(
        Colour.WAITING,
        heading(f"Import {cover.name}?"),
        f"Game: {title}",
        summary.lines(),
        f"{counted(moved, 'open scene')} will move to this channel.{stacked}" if moved else None,
        None if cover.secrets else "This is a player's copy, so the GM's secrets and hidden numbers are not in it.",
        [md("**It replaces {}**, which is deleted for good.", old.name), last_export] if last_export else None,
        small("Players keep their characters, and the GMs here stay. An import cannot be undone."),
        confirm("Replace", control, staged=staged)
        if last_export
        else confirm("Import", control, "primary", staged=staged),
    )


def imported_card(name: str, title: str, by: str, seed_hash: str) -> Card:
    return Card(Colour.SCENE, md("{} imported **{}**, playing {}.", by, name, title), hash_line(seed_hash))


def delete_card(campaign: Campaign, scope: str, last_export: Blocks) -> Card:
    return Card(
        Colour.FAILURE,
        heading(f"Delete {campaign.name}?"),
        f"It is played in this {scope}. Its characters, scenes, packs and log go for good: this cannot be undone.",
        last_export,
        small("For its latest dice to stay checkable, use /campaign reveal first."),
        confirm("Delete", DeleteCampaign(last_action=campaign.action)),
    )


def reveal_card(seed_hash: str) -> Card:
    return Card(
        Colour.WAITING,
        heading("Reveal the dice seed?"),
        "Anyone can then check the dice rolled so far, and a new seed takes over.",
        "It can also give away secret rolls and rolled hidden numbers, so wait until none of them matters.",
        small("It cannot be undone, and nor can what came before it in this channel."),
        confirm("Reveal", RevealSeed(hash_start=seed_hash[:_HASH_START]), "primary"),
    )


@shows(SeedRevealed)
def revealed(event: SeedRevealed) -> Blocks:
    return [
        heading("The dice seed is revealed"),
        md("Seed: `{}`", event.seed),
        md("Its hash: `{}`", event.hash),
        md("The new seed's hash: `{}`", event.next_hash),
        small(md("To check the dice so far, give the file from /campaign export to `scenekeeper verify`.")),
    ]

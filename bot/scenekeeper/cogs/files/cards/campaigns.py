"""A campaign's file, and the confirmations before it is replaced, deleted or has its seed revealed."""

from collections.abc import Sequence

from scenekeeper_rules.core.names import counted
from scenekeeper_rules.core.source import Campaign
from scenekeeper_rules.files.campaigns import CampaignHeader
from scenekeeper_rules.files.seeds import SeedRevealed
from scenekeeper_rules.files.summary import Summary

from ....play.files.switching import RESTORE_DAYS, ImportOffer
from ....ui.blocks import Blocks, Button, Card, Colour, Row, Section
from ....ui.control import Control
from ....ui.markdown import heading, md, small
from ....ui.replies import mentions, shows
from ...campaigns.cards import hash_line
from .parts import Cancel, confirm

_HASH_START = 16


class ImportCampaign(Control):
    """Confirms an import. `last_action` is that of the campaign that it would replace."""

    CODE = "file.campaign"

    staged: int
    last_action: int
    # The thread, channel, category or server to bind it to. 0 is the place of the campaign played here.
    place: int = 0


class DeleteCampaign(Control):
    """Confirms the deletion of a campaign, as it stood after `last_action`."""

    CODE = "campaign.delete"

    last_action: int


class RevealSeed(Control):
    """Confirms revealing the seed whose hash starts so."""

    CODE = "campaign.reveal"
    ONCE = True

    hash_start: str


def export_card(cover: CampaignHeader, file: Blocks) -> Card:
    gms = "It holds the GM's secrets, so mind who gets it."
    return Card(
        Colour.SCENE,
        md("**{}**, as it stands now. /campaign import reads it.", cover.name),
        file,
        small(gms if cover.secrets else "It holds only what you may see. A GM's export is the whole campaign."),
    )


def import_card(
    title: str,
    cover: CampaignHeader,
    summary: Summary,
    moved: int,
    old: Campaign,
    last_export: Blocks,
    staged: int,
    offers: Sequence[ImportOffer] = (ImportOffer("server", 0, replaces=True),),
    waiting: int = 0,
) -> Card:
    """The preview of an import, with a button for each place that it can go. `old` is the campaign played here."""
    control = ImportCampaign(staged=staged, last_action=old.action)
    stacked = " Ending the newest brings up the next." if moved > 1 else ""
    held_back = f"{counted(waiting, 'open scene')} will wait for a GM to pick a channel, so that privacy is kept."
    return Card(
        Colour.WAITING,
        heading(f"Import {cover.name}?"),
        f"Game: {title}",
        summary.lines(),
        md("GMs in the file, who are GMs again: {}", mentions(cover.gms)) if cover.gms else None,
        f"{counted(moved, 'open scene')} will move to this channel.{stacked}" if moved else None,
        held_back if waiting else None,
        None if cover.secrets else "This is a player's copy, so the GM's secrets and hidden numbers are not in it.",
        [_offer(offer, control.but(place=offer.place_id), old, last_export, offer is offers[-1]) for offer in offers],
        small("Players keep their characters. An import cannot be undone."),
        Row(Button("Cancel", Cancel(staged=staged))),
    )


def _offer(offer: ImportOffer, control: ImportCampaign, old: Campaign, last_export: Blocks, is_widest: bool) -> Blocks:
    where = {"channel": "This channel alone", "category": "This whole category", "server": "The whole server"}
    place = where[offer.scope]
    if offer.replaces and last_export:
        text = md("**{}.** It replaces {}, which is deleted for good. Its GMs stay.", place, old.name)
        return [Section(text, Button("Replace", control, "danger")), last_export]
    if offer.replaces:
        text = md("**{}.** It takes the place of {}, in which nothing has been played.", place, old.name)
    elif old.id:
        text = md("**{}.** {} is kept, and is still played everywhere else.", place, old.name)
    else:
        text = md("**{}.**", place)
    label = "Import" if is_widest else "Import here" if offer.scope == "channel" else "Import in category"
    return Section(text, Button(label, control, "primary" if offer.scope == "channel" else "plain"))


def imported_card(name: str, title: str, by: str, seed_hash: str) -> Card:
    return Card(Colour.SCENE, md("{} imported **{}**, playing {}.", by, name, title), hash_line(seed_hash))


def delete_card(campaign: Campaign, scope: str, last_export: Blocks) -> Card:
    """The confirmation before a deletion. `scope` is empty for a campaign that is not played here."""
    where = f"It is played in this {scope}." if scope else "It is not the campaign that is played here."
    restore = f"You can restore it from that file with /campaign import, for at least {RESTORE_DAYS} days."
    return Card(
        Colour.FAILURE,
        heading(f"Delete {campaign.name}?"),
        f"{where} Its characters, scenes, pages, pictures, packs and log go for good: this cannot be undone.",
        last_export,
        None if isinstance(last_export, str) else restore,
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

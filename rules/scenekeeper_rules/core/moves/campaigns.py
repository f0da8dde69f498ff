"""A campaign's start, its GMs and its settings."""

from .. import fields, limits
from ..events import Event, Noted
from ..model import FreeText, UserId
from ..names import match
from ..refusal import Refusal
from ..table import Table


class CampaignStarted(Event):
    """A campaign began in a channel, a category or a server. `game` is the game's title."""

    TAG = "campaign.started"

    name: FreeText
    game: str
    scope: str

    def tell(self) -> str:
        if self.name == self.game:
            return f"This {self.scope} is playing {self.game}."
        return f"“{self.name}” is this {self.scope}'s campaign, playing {self.game}."


class CampaignSetAside(Event):
    """The campaign that was played here made way for this one, and is kept."""

    TAG = "campaign.set-aside"

    name: FreeText

    def tell(self) -> str:
        return f"The earlier campaign, “{self.name}”, is kept in /campaign list."


class GmChanged(Event):
    """Someone became a GM, or stopped being one. It is `claimed` if that came with another action."""

    TAG = "gm.changed"

    user: UserId
    name: FreeText
    is_gm: bool
    claimed: bool = False

    def tell(self) -> str:
        told = f"{self.name} is {'now' if self.is_gm else 'no longer'} a GM of this campaign."
        return f"{told} /campaign gm shares the job or hands it on." if self.claimed else told


def claim_gm(table: Table) -> None:
    """In a campaign with no GM, makes the user its GM."""
    if not table.campaign.gms:
        table.set_gms((table.actor.user,))
        table.emit(GmChanged(user=table.actor.user, name=table.actor.name, is_gm=True, claimed=True))


def become_gm(table: Table) -> None:
    """Makes the user a GM. Where there is one already, that takes Manage Server."""
    if table.campaign.gms and not table.actor.manages_server:
        raise Refusal(
            "This campaign has a GM now. They, or someone with Manage Server, can share the job with /campaign gm."
        )
    _change_gm(table, table.actor.user, table.actor.name, remove=False)


def change_gm(table: Table, user: int, name: str, *, remove: bool = False) -> None:
    if not table.actor.manages_server:
        table.require_gm("change the GMs")
    _change_gm(table, user, name, remove=remove)


def _change_gm(table: Table, user: int, name: str, *, remove: bool) -> None:
    gms = table.campaign.gms
    if not remove and user in gms:
        raise Refusal(f"{name} is already a GM here. To take that away, set the remove option.")
    if remove and user not in gms:
        raise Refusal(f"{name} is not a GM here.")
    if remove and len(gms) == 1:
        raise Refusal(f"{name} is the only GM. Name another first, so that the GM's secrets stay with a GM.")
    if not remove and len(gms) >= limits.GMS:
        raise Refusal(f"A campaign can have {limits.GMS} GMs. Remove one first.")
    table.set_gms(tuple(gm for gm in gms if gm != user) if remove else (*gms, user))
    table.final = True
    table.emit(GmChanged(user=user, name=name, is_gm=not remove))


def change_setting(table: Table, name: str, typed: str) -> None:
    if table.actor.manages_server:
        claim_gm(table)
    table.require_gm("change the settings")
    meanings = table.settings.meanings()
    name = match(name.replace("_", "-"), meanings, "setting")
    changed = table.settings.but(**{fields.attribute(name): fields.parsed(table.settings, name, typed)})
    settings = table.put(table.game.check_settings(table, changed))
    table.emit(Noted(text=f"{name} is now {fields.shown(settings, name)}: {settings.present_meaning(name)}."))

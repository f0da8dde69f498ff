"""Answering one interaction: with cards, with a form, or with the news of an action."""

from ..play.request import PlayedAction
from ..ui.blocks import Button, Card, Colour, Form, Row
from ..ui.control import ControlPacker
from ..ui.markdown import bold
from ..ui.retry import Reopen
from .announcing import Announcement
from .components import with_offer
from .delivery import Delivery
from .forms import modal


class Responder(Delivery):
    """Everything that is sent in answer to one interaction: to its user, to the table and to earlier messages."""

    def committed(self, played: PlayedAction) -> None:
        self.campaign, self.saved = played.campaign.id, True

    async def announce(
        self,
        played: PlayedAction,
        *,
        panel: Card | None = None,
        quiet: bool = False,
        private: bool = False,
        card: bool = False,
    ) -> None:
        """Tells everyone of a committed action. It reaches the table even if its interaction cannot be answered."""
        await Announcement(self, played, card=card).make(panel, quiet=quiet, private=private)

    async def ask(self, form: Form) -> None:
        packer = ControlPacker(self.campaign)
        packed = Reopen(title=form.title, custom_id=packer.pack(form.control), questions=tuple(form.questions))
        await self._keep(packer)
        await self.open_form(packed)

    async def open_form(self, form: Reopen) -> None:
        """Opens a form or, where this answer cannot be one, offers a button that does."""
        packer = ControlPacker(self.campaign)
        made = modal(form.title, form.custom_id, form.questions, packer)
        await self._keep(packer)
        if not (await self.sender.form(made) or await self._offer_under_panel(form)):
            await self.private(Card(Colour.WAITING, bold(form.title), Row(Button("Continue", form, "primary"))))

    async def _offer_under_panel(self, form: Reopen) -> bool:
        """Puts a form's button under the panel whose select asked for it, so that its answers redraw that panel."""
        panel, packer = self.sender.copyable_panel, ControlPacker(self.campaign)
        if not (panel and self.sender.from_select and self.sender.can_edit_in_place) or self.saved:
            return False
        offer = with_offer(panel, Button(f"Continue: {form.title}", form, "primary"), packer)
        if offer:
            await self._keep(packer)
            await self.sender.private(offer, in_place=True)
        return offer is not None

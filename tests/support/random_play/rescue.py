"""The GM can always get everyone playing again."""

from dataclasses import dataclass

_TRIES = 6


@dataclass(frozen=True)
class Playing:
    """A game's own roll, and what a GM does for a character whom its rules keep from making it.

    Each is a command and its fixed options. The character is added to them.
    """

    roll: tuple[str, dict]
    remedies: tuple[tuple[str, dict], ...] = ()


PLAYING = {
    "uune": Playing(("/roll faculty", {})),
    "classic": Playing(
        ("/task start", {"goal": "Carry on", "difficulty": 2, "minutes": 5}),
        (("/task tick", {}), ("/character remove", {"kind": "condition", "name": "Fatal wound"})),
    ),
    "ubs": Playing(("/ubs check", {}), (("/ubs heal", {"fully": True}),)),
    "redage": Playing(("/redage check", {})),
}


class Rescue:
    """Gets one campaign going again by commands and controls alone. The database only tells it how far it has got."""

    def __init__(self, explorer, places, campaign_id):
        self._explorer, self._places, self._id = explorer, places, campaign_id
        self.gm = None

    @property
    def campaign(self):
        return self._explorer.campaigns[self._id]

    async def reach(self):
        """Seats a GM in a public channel where it is played. If it has no GM, a player takes the job."""
        explorer = self._explorer
        # A player comes before the server's owner, who can do more.
        gm = next((seat for seat in explorer.seats[::-1] if seat.id in self.campaign.gms), explorer.table.cy)
        channel = next((place for place in self._places.public[::-1] if self._is_played_in(place)), None)
        self.gm = gm.at(channel or await self._move())
        for path, options in (("/scene start", {"goal": "Take over"}), ("/scene end", {})):
            if gm.id not in self.campaign.gms:
                step = await explorer.command(self.gm, path, options, optional=0)
                if offer := next((control for control in step.controls if control.code == "gm.become"), None):
                    await explorer.press(self.gm, offer)
        assert gm.id in self.campaign.gms, f"nobody can become the GM of {self.campaign.name}"

    async def clear(self):
        """Settles every question and ends every scene, wherever they are."""
        for attempt in range(_TRIES * (1 + len(self._loose_ends()))):
            if self.campaign.open("prompt"):
                await self._settle_a_question(withdrawing=attempt % 3 == 2)
            elif self.campaign.open("scene"):
                await self._end_a_scene("abandon" if attempt % 2 else None)
        assert not self._loose_ends(), f"the GM cannot close these: {self._loose_ends()}"

    async def play(self):
        """Has each character make the game's roll, in a new scene."""
        for character in self.campaign.characters:
            await self._roll(character)

    def _is_played_in(self, place):
        there = self._places.campaign_in(place, self._explorer.campaigns)
        return there is not None and there.id == self._id

    async def _move(self):
        """Brings the campaign to a new channel. Namesakes that come instead stay in channels of their own."""
        explorer, name = self._explorer, self.campaign.name
        owner = explorer.table.gm.at(await self._places.add_channel())
        listed = await explorer.command(owner, "/campaign list", optional=0)
        assert listed.went_through, "the campaigns cannot be listed"
        for value in await owner.suggest("campaign move", "name", name):
            await explorer.command(owner, "/campaign move", {"name": value}, optional=0)
            if self._is_played_in(owner.channel):
                return owner.channel
            owner = owner.at(await self._places.add_channel())
        raise AssertionError(f"no command reaches the campaign {name}")

    def _loose_ends(self):
        return [*self.campaign.open("prompt"), *self.campaign.open("scene")]

    async def _settle_a_question(self, *, withdrawing):
        explorer = self._explorer
        waiting = await explorer.command(self.gm, "/waiting", optional=0)
        listed = [control for control in waiting.controls if control.code == "waiting.open"]
        assert listed, f"/waiting offers the GM none of these: {self.campaign.open('prompt')}"
        question = await explorer.press(self.gm, explorer.random.choice(listed))
        withdrawals = [control for control in question.controls if control.code == "waiting.withdraw"]
        ways = withdrawals if withdrawing and withdrawals else question.controls
        if ways:
            await explorer.finish(await explorer.press(self.gm, explorer.random.choice(ways)))

    async def _end_a_scene(self, outcome):
        offered = await self.gm.suggest("scene end", "scene")
        assert offered, f"/scene end offers the GM none of these: {self.campaign.open('scene')}"
        options = {"scene": self._explorer.random.choice(offered), "outcome": outcome}
        await self._explorer.command(self.gm, "/scene end", options, optional=0)

    async def _start_a_scene(self):
        if not self.campaign.open("scene"):
            options = {"goal": "Play on", "difficulty": 500 if self.campaign.system == "uune" else None}
            await self._explorer.command(self.gm, "/scene start", options, optional=0)
        assert self.campaign.open("scene"), "the GM cannot start a scene"

    async def _roll(self, character):
        explorer, playing = self._explorer, PLAYING[self.campaign.system]
        player = next((seat for seat in explorer.seats if seat.id == character.get("owner")), self.gm)
        (path, options), who = playing.roll, {"character": character["name"]}
        for attempt in range(_TRIES):
            await self._start_a_scene()
            step = await explorer.command(player.at(self.gm.channel), path, who | options, optional=0)
            if step.went_through and not step.opened_form:
                return
            if attempt == 0:
                for remedy, given in playing.remedies:
                    await explorer.command(self.gm, remedy, who | given, optional=0)
        raise AssertionError(f"{character['name']} cannot roll in a new scene: {character}")

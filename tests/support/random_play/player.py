"""The random player: stretches of random steps, each ending in a checkpoint."""

from collections import defaultdict
from importlib import import_module
from itertools import cycle

from tests.support.files import example_pack
from tests.support.table import open_table

from .coverage import Coverage
from .places import Places
from .rescue import Rescue
from .round_trip import check_round_trip
from .watch import ErrorLog, WatchedExplorer
from .words import typed

# These do away with what has been played, or lead to that. Only every other stretch has them, and it is the shorter,
# so that most checkpoints have a full campaign to check.
_DRASTIC = {"/campaign create", "/campaign move", "/campaign delete", "/campaign import", "/privacy delete"}
_DRASTIC |= {"campaign.pick", "campaign.switch", "campaign.move", "campaign.delete", "file.campaign", "privacy.delete"}
# Each stretch's steps, and what it leaves alone.
_STRETCHES = ((165, _DRASTIC), (70, set()))
_MOST_PLACES = 6


class RandomPlayer:
    """A GM and three players who do anything that the bot offers, anywhere, while channels come and go."""

    def __init__(self, table, system, seed, log):
        self._table, self._system = table, system
        self.explorer = WatchedExplorer(table, system, seed, self._text, self._file, log=log)
        self._chance, self._commands = self.explorer.random, self.explorer.commands
        self.coverage, self.places = Coverage(self.explorer), Places(table, self._chance)
        self.checkpoints = 0
        self._home, self._left_alone = table.channel, set()

    @property
    def steps(self):
        return self.coverage.tried.total()

    async def play(self, steps):
        await self._lay_table()
        stretches = cycle(_STRETCHES)
        while self.steps < steps:
            length, self._left_alone = next(stretches)
            ends = min(steps, self.steps + length)
            while self.steps < ends:
                await self._turn()
            if self.steps >= steps:
                await self._try_the_rest()
            await self._checkpoint()

    def __str__(self):
        checks = f"{self.explorer.ledger.checked} undos compared, {self.places.deleted} channels and threads deleted"
        return f"{self.coverage}\n{len(self.explorer.steps)} steps in all, {self.checkpoints} checkpoints, {checks}"

    async def _lay_table(self):
        self._table.stage.channel = self._home
        await import_module(f"scenekeeper.cogs.{self._system}.demo").lay_table(self._table.stage)
        await self.explorer.look()

    async def _turn(self):
        """One seat does something, and perhaps goes on with what that shows."""
        chance, explorer = self._chance, self.explorer
        if chance.random() < 0.1:
            await self._change_places()
        seat = chance.choices(explorer.seats, (3, 1, 1, 1))[0]
        seat = seat.at(self._home if chance.random() < 0.7 else chance.choice(self.places.open_to(seat)))
        if not self._has_scene(seat.channel) and chance.random() < 0.5:
            await self._follow(await explorer.command(self._gm_in(seat.channel), "/scene start"))
        campaign = self._campaign_in(seat.channel)
        if campaign and campaign.open("prompt") and chance.random() < 0.1:
            step = await self._command(seat, "/waiting")
        else:
            step = await self._act(seat, explorer.controls(seat), self._commands)
        while step and chance.random() < (0.95 if self.coverage.never_tried(c.code for c in step.controls) else 0.6):
            step = await self._act(seat, step.controls)

    async def _try_the_rest(self):
        """A GM uses each command that chance has passed over."""
        for path in self.coverage.never_tried(self._commands):
            await self._command(self._gm_in(self._home), path)

    async def _act(self, seat, controls, commands=()):
        """Uses one of these, by its appeal. Returns the last step of that, or None if there is nothing to use."""
        by_code = defaultdict(list)
        for control in controls:
            by_code[control.code].append(control)
        actions = [action for action in (*commands, *by_code) if action not in self._left_alone]
        if not actions:
            return None
        (action,) = self._chance.choices(actions, [self._appeal(seat, action) for action in actions])
        if action in by_code:
            step = await self._follow(await self.explorer.press(seat, self._one_of(by_code[action])))
        else:
            step = await self._command(seat, action)
        # Each undo may be followed by another, which reaches further back.
        while self.explorer.changed and self._chance.random() < 0.25:
            await self._follow(await self.explorer.command(self._gm_in(seat.channel), "/undo", optional=0))
        return step

    def _appeal(self, seat, action):
        for_gms = action in self._commands and self._commands[action].description.startswith("GM")
        return self.coverage.appeal(seat, action) * (0.05 if for_gms and not self._is_gm(seat) else 1)

    async def _command(self, seat, path):
        """Uses a command. One that has never gone through gets a second try, with other options."""
        for optional in self._chance.sample((0.03, 0.2, 0.5), 2):
            step = await self.explorer.command(seat, path, self._fixed(seat, path), optional=optional)
            step = await self._follow(step)
            if self.coverage.went[path]:
                break
        return step

    def _one_of(self, controls):
        """Mostly from the newest message that has such a control, and else from any, however stale."""
        if self._chance.random() < 0.8:
            controls = [control for control in controls if control.message.id == controls[0].message.id]
        return self._chance.choices(controls, map(self.coverage.appeal_of_label, controls))[0]

    def _fixed(self, seat, path):
        """It keeps to its game. Mostly a player acts for their active character, and a GM says for whom."""
        options = {option.display_name: option for option in self._commands[path].parameters}
        fixed, campaign = {"system": self._system}, self._campaign_in(seat.channel)
        if "character" in options and self._chance.random() < 0.85:
            if self._is_gm(seat) and campaign.characters:
                fixed["character"] = self._chance.choice(campaign.characters)["name"]
            elif not options["character"].required:
                fixed["character"] = None
        return {name: value for name, value in fixed.items() if name in options}

    async def _follow(self, step):
        """Counts a step, and mostly sends the form that it opened."""
        self.coverage.note(step, changed=self.explorer.changed)
        if step.opened_form and self._chance.random() < 0.95:
            return await self._follow(await self.explorer.submit(step))
        return step

    async def _change_places(self):
        chance, places = self._chance, self.places
        if chance.random() < len(places.all) / _MOST_PLACES - 0.2:
            # Where a scene is open there is most to strand.
            await places.delete(chance.choices(places.all, [1 + 3 * self._has_scene(each) for each in places.all])[0])
        elif chance.random() < 0.5:
            await places.add_thread(private=chance.random() < 0.3)
        else:
            await places.add_channel(private=chance.random() < 0.3, in_category=chance.random() < 0.5)
        if self._home not in places.all:
            self._home = chance.choice(places.public)
        await self.explorer.look()

    async def _checkpoint(self):
        """Holds every campaign to the invariants, and then plays on in the fullest, across the whole server."""
        explorer, seated = self.explorer, []
        for campaign_id in list(explorer.campaigns):
            rescue = Rescue(explorer, self.places, campaign_id)
            await rescue.reach()
            await check_round_trip(explorer, self.places, rescue.gm)
            rescue = Rescue(explorer, self.places, self._campaign_in(rescue.gm.channel).id)
            await rescue.reach()
            await rescue.clear()
            await rescue.play()
            seated.append(rescue)
        self.checkpoints += 1
        await self._keep_one(seated)

    async def _keep_one(self, rescues):
        explorer, owner = self.explorer, self._table.gm
        playable = [r for r in rescues if r.campaign.system == self._system and len(r.campaign.characters) > 1]
        kept = max(playable, key=lambda rescue: len(rescue.campaign.entities), default=None)
        for rescue in rescues:
            if rescue is not kept:
                await rescue.reach()
                asked = await explorer.command(rescue.gm, "/campaign delete", optional=0)
                await explorer.press(rescue.gm, next(c for c in asked.controls if c.code == "campaign.delete"))
        self._home = kept.gm.channel if kept else await self.places.add_channel()
        if not kept:
            options = {"system": self._system, "scope": "server"}
            await explorer.command(owner.at(self._home), "/campaign create", options, optional=0)
            await self._lay_table()
        elif self._table.guild.id not in kept.campaign.places:
            await explorer.command(
                owner.at(self._home), "/campaign move", {"name": kept.campaign.name, "scope": "server"}
            )

    def _campaign_in(self, channel):
        return self.places.campaign_in(channel, self.explorer.campaigns)

    def _has_scene(self, channel):
        campaign = self._campaign_in(channel)
        return bool(campaign) and any(scene.channel == channel.id for scene in campaign.open("scene"))

    def _is_gm(self, seat):
        campaign = self._campaign_in(seat.channel)
        return bool(campaign) and seat.id in campaign.gms

    def _gm_in(self, channel):
        present = (seat.at(channel) for seat in self.explorer.seats if channel in self.places.open_to(seat))
        return next(filter(self._is_gm, present), self._table.gm.at(channel))

    def _text(self, blank):
        return typed(self._chance, blank)

    def _file(self, blank):
        """Mostly a file of the kind that the command takes."""
        steps, pack = self.explorer.steps, example_pack(self._system)
        if self._chance.random() < 0.1:
            return self._chance.choice([pack, *(file for step in steps for file in step.files)])
        source = blank.action.replace("import", "export")
        return self._chance.choice([file for step in steps if step.action == source for file in step.files] or [pack])


async def play_randomly(url, system, seed, steps):
    """Returns the player once it has played. A failure says how to repeat it, and gives the last steps."""
    with ErrorLog() as log:
        async with open_table(url, system) as table:
            player = RandomPlayer(table, system, seed, log)
            try:
                await player.play(steps)
            except Exception as error:
                last = "\n".join(map(str, player.explorer.steps[-15:]))
                again = f"python -m tools.random_play --game {system} --seed {seed} --steps {steps}"
                error.add_note(f"\nThe last of {len(player.explorer.steps)} steps:\n{last}\n\nTo repeat it: {again}")
                raise
    return player

"""What the random player has used so far, which also steers it."""

from collections import Counter, defaultdict

from scenekeeper.games import installed
from scenekeeper.respond.commands import COMMANDS


class Coverage:
    """How often each command and control was tried, and how often it went through without a refusal."""

    def __init__(self, explorer):
        self.commands = set(explorer.commands)
        foreign = [f".cogs.{key}." for key in installed() if key != explorer.system] + ["tests."]
        handlers = explorer.table.services.handlers.items()
        self.controls = {kind.CODE for kind, on in handlers if not any(part in on.__module__ for part in foreign)}
        self._games_own = {f"/{path}" for path, command in COMMANDS.items() if command.game == explorer.system}
        self._games_own |= {kind.CODE for kind, on in handlers if f".cogs.{explorer.system}." in on.__module__}
        self.tried, self.went = Counter(), Counter()
        # The steps that changed a stored entity.
        self.changes = 0
        self._refused, self._changed, self._labels = Counter(), Counter(), Counter()
        # The codes of the controls that each action has shown.
        self._leads_to = defaultdict(set)

    def note(self, step, *, changed):
        self.tried[step.action] += 1
        self.went[step.action] += step.went_through
        self._refused[step.action, step.seat.id] += not step.went_through
        self._labels[step.action, step.given.get("pressed")] += 1
        self._leads_to[step.action].update(control.code for control in step.controls)
        self.changes += changed
        self._changed[step.action] += changed

    def appeal(self, seat, action):
        """A weight: highest for what is untried, then for what has never gone through or leads to something untried.

        Of the rest, the game's own moves outweigh what only shows things. Refusals count against each.
        """
        if not self.tried[action]:
            return 8
        went = self.went[action]
        promise = 1 / (1 + went) ** 2 + 3 * self._leads_to_untried(action) / (1 + went)
        worth = (0.2 if self._changed[action] else 0.03) * (3 if action in self._games_own else 1)
        return (promise + worth) / (1 + self._refused[action, seat.id] / (1 + went))

    def _leads_to_untried(self, action):
        near = self._leads_to[action]
        return any(not self.tried[code] for code in near.union(*(self._leads_to[code] for code in near)))

    def appeal_of_label(self, control):
        return 1 / (1 + self._labels[control.code, control.label]) ** 2

    def never_tried(self, actions):
        return sorted(action for action in actions if not self.tried[action])

    def gone_through(self, actions):
        return sorted(action for action in actions if self.went[action])

    def __str__(self):
        lines = [
            f"{self.tried.total()} random steps: {self.went.total()} went through, {self.changes} changed an entity"
        ]
        for kind, actions in (("commands", self.commands), ("controls", self.controls)):
            untried, went = self.never_tried(actions), self.gone_through(actions)
            lines += [
                f"{len(actions)} {kind}: {len(actions) - len(untried)} tried, {len(went)} went through",
                f"  never tried: {', '.join(untried) or 'none'}",
                f"  always refused: {', '.join(sorted(actions - {*untried, *went})) or 'none'}",
            ]
        return "\n".join(lines)

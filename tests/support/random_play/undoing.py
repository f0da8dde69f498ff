"""Undo restores the stored entities exactly."""

from .stored import differences


class UndoLedger:
    """Its own record of what each action changed, to which it holds every undo, whoever asks for it and however."""

    def __init__(self):
        self.checked = 0
        # By campaign and action, the rows as they were before it. None stands for one that it made.
        self._before = {}

    def note(self, was, now):
        """Takes one campaign before and after one step."""
        if now.action != was.action + 1:
            return
        for action in now.undone - was.undone:
            if (before := self._before.pop((now.id, action), None)) is not None:
                expected = {key: row for key, row in (was.entities | before).items() if row}
                wrong = differences(expected, now.entities)
                assert not wrong, f"undoing action {action} did not restore the entities:\n{wrong}"
                self.checked += 1
        keys = (key for key in {*was.entities, *now.entities} if was.entities.get(key) != now.entities.get(key))
        self._before[now.id, now.action] = {key: was.entities.get(key) for key in keys}

    def forget(self):
        """For when someone's data is erased, which undo must not bring back."""
        self._before.clear()

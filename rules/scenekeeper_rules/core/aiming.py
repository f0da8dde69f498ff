"""Whom several NPCs would attack, as the GM's first offer."""

from collections.abc import Collection, Mapping


def spread(last_targets: Mapping[int, int | None], standing: Collection[int]) -> dict[int, int]:
    """Each attacker's target: its last one if they still stand, or else whoever has the fewest on them."""
    if not standing:
        return {}
    aimed = {npc: target for npc, target in last_targets.items() if target and target in standing}
    for npc in last_targets:
        aimed.setdefault(npc, min(standing, key=list(aimed.values()).count))
    return {npc: aimed[npc] for npc in last_targets}

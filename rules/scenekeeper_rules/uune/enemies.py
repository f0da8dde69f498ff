"""Uune's enemies: each adds to the difficulty, and a notable one wounds, limits resources or changes the place."""

import re
from collections.abc import Sequence

from ..core.dice import Mode
from ..core.enemy_rules import AbilityUse, Effect, EnemyRules, Foe, Numbers
from ..core.names import clean, counted, listed, match
from ..core.party import party
from ..core.scene import current_scene, open_scenes
from ..core.table import Table
from ..enemies.events import EnemiesEntered
from ..enemies.rules import COUNT, MOST_WOUNDS, count_in, number_field, on_each, phrase
from .characters.sheet import Hero
from .characters.wounds import wound
from .gm.tables.difficulty import MOST_DIFFICULTY, USUAL_ENEMY, Enemy
from .resources.risk import call_check
from .scenes import stocking
from .scenes.foes import add_enemy, fight_around, with_enemy
from .scenes.imposing import MODES, impose_as_written
from .scenes.opening import has_difficulty
from .scenes.places import present
from .scenes.raising import raise_difficulty
from .scenes.state import Imposed, UuneScene

_MODE = "(?P<mode>advantage|disadvantage)"
_MODES: tuple[Mode, ...] = ("advantage", "disadvantage")
_AND = re.compile(r",? (?:and|or) |, ?", re.IGNORECASE)
_ROLLS = re.compile(r"^(?:(?:all|every) )?(?:rolls?|resources?)$|^everything$| rolls?$", re.IGNORECASE)
# Words that belong to another effect or to a condition, and so are in no resource's name.
_RESERVED = r"wounds?|checks?|block\w*|(?:dis)?advantage|if|unless|until|while|when|for|next"
_WORD = rf"(?!(?:{_RESERVED})\b)[^\W\d][\w'’-]*"
_RESOURCE = re.compile(rf"(?:(?:the|their|all) )?({_WORD}(?: {_WORD}){{0,2}})", re.IGNORECASE)


class UuneEnemies(EnemyRules[Table]):
    fields = (number_field("difficulty", "Difficulty", 0, MOST_DIFFICULTY),)
    numbers_hint = "What each one adds to a scene's difficulty"
    abilities_hint = "Can do: 1 wound, disadvantage on Sight, block Sword, risk check, environment: Burning oil"

    def usual(self, table: Table) -> Numbers:
        return {"difficulty": str(USUAL_ENEMY)}

    def bring(self, table: Table, name: str, numbers: Numbers, count: int, *, afresh: bool) -> None:
        scene = _fight(table)
        enemy = Enemy(name=clean(name), difficulty=int(numbers.get("difficulty", USUAL_ENEMY)), count=count)
        if has_difficulty(scene.kind):
            add_enemy(table, scene, enemy)
        else:
            table.put(with_enemy(scene, enemy))
            table.emit(EnemiesEntered(scene=scene.id, names=(enemy.label,)))

    def here(self, table: Table) -> Sequence[Foe]:
        return [
            Foe(each.name, each.name, {"difficulty": str(each.strength)}, None, each.count, each.down < each.count)
            for each in (_fight(table).enemies if open_scenes(table, UuneScene) else ())
        ]

    def targets(self, table: Table) -> Sequence[Hero]:
        return present(table, _fight(table)) if open_scenes(table, UuneScene) else party(table, Hero)

    def wounds(self, table: Table, count: int) -> Effect[Table]:
        return on_each(f"deals {counted(count, 'wound')}", lambda table, hero: wound(table, hero, count))

    def effect(self, table: Table, words: str) -> Effect[Table] | None:
        return _projectile(words) or _check(words) or _environment(words) or _harder(words) or _imposition(words)


def _fight(table: Table) -> UuneScene:
    return fight_around(table, current_scene(table, UuneScene))


def _projectile(words: str) -> Effect[Table] | None:
    shot = r"(?:projectile|ranged)"
    found = phrase(rf"(?:{COUNT} )?(?:{shot} wounds?|wounds?,? (?:(?:by|from) (?:a )?)?\(?{shot}\)?)", words)
    if not found:
        return None
    count = count_in(found, "number of wounds", MOST_WOUNDS)
    told = f"deals {counted(count, 'wound')} by projectile"
    return on_each(told, lambda table, hero: wound(table, hero, count, projectile=True))


def _check(words: str) -> Effect[Table] | None:
    found = phrase(rf"(?:a )?(?P<check>luck|risk) (?:check|roll)(?:,? (?:with |at )?{_MODE})?", words)
    if not found:
        return None
    check, mode = found["check"].casefold(), match(found["mode"], _MODES, "mode") if found["mode"] else None
    told = f"calls for a {check} check" + (f" with {mode}" if mode else "")
    return Effect(told, lambda table, use: call_check(table, use.targets, check, mode, use.ability))


def _environment(words: str) -> Effect[Table] | None:
    found = phrase(r"(?:adds? (?:the |an )?environment:?|environment:) (.+)", words)
    if not found:
        return None
    name = clean(found[1], "environment's name")

    def play(table: Table, _: AbilityUse) -> None:
        if not stocking.shared_named(table, _fight(table), name):
            stocking.add(table, "environment", name, scene_id=_fight(table).id)

    return Effect(f"adds “{name}” to the environment", play, aim="nobody")


def _harder(words: str) -> Effect[Table] | None:
    found = phrase(rf"difficulty ?\+ ?{COUNT}", words) or phrase(rf"\+ ?{COUNT} (?:to (?:the )?)?difficulty", words)
    if not found:
        return None
    points = count_in(found, "rise in difficulty", MOST_DIFFICULTY)
    told = f"raises the difficulty by {points}"
    return Effect(told, lambda table, _: raise_difficulty(table, _fight(table), points), aim="nobody")


def _imposition(words: str) -> Effect[Table] | None:
    mode: Imposed = "blocked"
    if found := phrase(rf"{_MODE}(?: (?:on|to|with|for) (?P<on>.+))?", words):
        mode = match(found["mode"], MODES, "mode")
    found = found or phrase(r"block(?:s|ed)?(?::? (?P<on>.+))?", words)
    found = found or phrase(r"(?P<on>.+?) (?:is |are )?blocked", words)
    if not found:
        return None
    typed = _ROLLS.sub("", found["on"] or "")
    named = [_RESOURCE.fullmatch(part) for part in _AND.split(typed)] if typed else []
    if not all(named):
        return None
    resources = [clean(resource[1], "resource's name") for resource in named if resource]

    def play(table: Table, use: AbilityUse) -> None:
        for resource in resources or [""]:
            impose_as_written(table, () if use.everyone else use.targets, resource, mode, _fight(table).id)

    on = listed(f"“{resource}”" for resource in resources) or "every resource"
    return Effect(f"blocks {on}" if mode == "blocked" else f"imposes {mode} on {on}", play)

import hashlib
import hmac
import json

import pytest

from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.files.reports import understood, verified
from scenekeeper_rules.ubs.game import GAME as UBS

SEED = bytes(range(32))


def face(interaction, index, sides):
    """As the manual gives it."""
    draw = hmac.new(SEED, f"{interaction}:{index}:0".encode(), hashlib.sha256).digest()
    return int.from_bytes(draw[:8], "big") % sides + 1


def stored(tag, **body):
    return {"type": tag, "version": 1, "body": body}


def action(number, interaction):
    dice = [{"sides": 20, "face": face(interaction, index, 20), "why": "luck", "index": index} for index in range(3)]
    who = {"user": "2", "user_name": "Ana", "channel": "5", "at": 0, "undone": False}
    event = stored("noted", text="Rolled.", ref=[number, 0], dice=dice)
    return {"number": number, "interaction": str(interaction), **who, "events": [event]}


@pytest.fixture
def file():
    revealed = {"last_action": 2, "hash": hashlib.sha256(SEED).hexdigest(), "seed": SEED.hex()}
    return {
        "format": 1,
        "system": "ubs",
        "name": "Fen",
        "secrets": True,
        "last_action": 3,
        "next_id": 3,
        "seeds": [revealed, {"last_action": 3, "hash": "0" * 64, "seed": None}],
        "entities": [stored("ubs.character", id=1, name="Mira"), stored("scene", id=2, goal="Wade", channel="5")],
        "log": [action(number, 2**60 + number) for number in (1, 2, 3)],
    }


def verdict(file):
    lines = []
    try:
        lines.extend(verified(json.dumps(file).encode(), [UBS]))
    except Refusal as refusal:
        lines.append(f"REFUSED {refusal}")
    return "\n".join(lines)


def dice_of(file, number):
    return file["log"][number - 1]["events"][0]["body"]["dice"]


def test_true_dice_are_counted_and_those_of_the_seed_in_use_are_not(file):
    assert verdict(file).endswith(
        "Recomputed 6 dice. None differs.\nNot checked: 3 dice from a seed that has not been revealed."
    )


@pytest.mark.parametrize(
    ("tamper", "named"),
    [
        (lambda dice: dice[1].update(face=dice[1]["face"] % 20 + 1), "die 2 was altered: the d20 for luck shows"),
        (lambda dice: dice[1].update(face=dice[1]["face"] % 20 + 1, thrown=True), "die 2 was altered"),
        (lambda dice: dice.pop(0), "die 1 was altered: a die was removed, added or moved"),
        (lambda dice: dice[2].update(sides=0), "die 3 was altered: no die has 0 sides"),
    ],
)
def test_an_altered_die_is_named(file, tamper, named):
    tamper(dice_of(file, 2))
    assert f"Action 2 by Ana, {named}" in verdict(file)
    assert verdict(file).endswith("REFUSED It does not match its seeds in 1 place.")


def test_a_swapped_seed_is_caught_by_its_hash(file):
    file["seeds"][0]["seed"] = "ab" * 32
    assert "The seed up to action 2 does not have the hash" in verdict(file)


def test_dice_that_cannot_be_checked_are_counted_apart(file):
    file["log"][0]["interaction"] = None
    for die in dice_of(file, 2):
        die["thrown"] = True
    assert verdict(file).startswith("Nothing could be checked")
    assert "3 dice thrown at the table" in verdict(file)
    assert "3 dice rolled along with a secret" in verdict(file)


def test_a_resaved_file_reads_the_same(file):
    clean = understood(json.dumps(file).encode(), [UBS], "a.json")
    assert clean[1:] == ["Characters: Mira", "Packs: none", "1 scene (1 open), 0 NPCs and 3 log entries"]
    file["entities"][0]["body"] = {"ID": "1", "Name": "Mira", "Brute": "7"}
    resaved = json.dumps({key.upper(): value for key, value in file.items()}, indent=4, sort_keys=True)
    assert understood(resaved.replace("\n", "\r\n").encode("utf-16"), [UBS], "a.json") == clean


@pytest.mark.parametrize("respell", [str, float])
def test_a_run_of_dice_is_read_however_its_numbers_are_spelt(file, respell):
    faces = [respell(face(2**60 + 1, index, 6)) for index in range(12)]
    dice_of(file, 1)[:] = [{"sides": respell(6), "faces": faces, "why": "luck", "index": respell(0)}]
    assert "Recomputed 15 dice. None differs." in verdict(file)


def test_a_type_is_read_in_any_case(file):
    file["entities"][0]["type"] = " UBS.Character "
    assert understood(json.dumps(file).encode(), [UBS], "a.json")[1] == "Characters: Mira"


def test_a_campaign_is_read_out_of_a_code_fence(file):
    assert understood(f"```json\n{json.dumps(file)}\n```".encode(), [UBS], "a.json")[1] == "Characters: Mira"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda f: f.update(format=4), "newer format"),
        (lambda f: f.pop("log"), "The field log is missing"),
        (lambda f: f["seeds"].pop(), "should cover the actions"),
        (lambda f: f["entities"][1]["body"].update(id=1), "In entities #2: The field id"),
        (lambda f: f["entities"][0]["body"].update(parent=1), "never ends"),
        (lambda f: f["entities"][0]["body"].update(parent=2**40), "The field parent"),
        (lambda f: f["entities"][0]["body"].update(brute=99), "In entities #1: The field brute"),
        (lambda f: f["entities"][0]["body"].update(name="a\0b"), "null character"),
        (lambda f: f["entities"][0].update(version=9), "Update Scenekeeper"),
        (lambda f: f["entities"][0].update(type="redage.character"), "belongs to another game"),
        (lambda f: f["entities"].insert(0, stored("pack", id=1, contents={"rule": [{}]})), "In rule #1"),
        (lambda f: f["entities"].insert(0, stored("page", id=1, name="Ford", kind="scene")), "type “page.scene”"),
        (lambda f: f["log"].reverse(), "In log #2: The field number"),
        (lambda f: f["log"][1].update(interaction=f["log"][0]["interaction"]), "same interaction"),
        (lambda f: f["log"][2]["events"][0]["body"].update(ref=[1, 0]), "In log #3: Each event's field ref"),
        (lambda f: f["log"][0].update(at=10**15), "The field at"),
        (lambda f: f["log"].append(7), "In log #4: It should be an object"),
    ],
)
def test_a_campaign_that_could_not_be_played_is_refused(file, spoil, cause):
    spoil(file)
    with pytest.raises(Refusal, match=cause):
        understood(json.dumps(file).encode(), [UBS], "a.json")


@pytest.mark.parametrize("respell", [str, float])
@pytest.mark.parametrize("encoding", ["utf-32-le", "utf-32-be"])
def test_a_campaign_is_read_with_its_numbers_respelt_in_utf_32_without_a_mark(file, respell, encoding):
    respelt = json.loads(json.dumps(file), parse_int=respell)
    clean = understood(json.dumps(file).encode(), [UBS], "a.json")
    assert understood(json.dumps(respelt).encode(encoding), [UBS], "a.json") == clean

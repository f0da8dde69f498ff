"""A control that others extend can gain a field without breaking their posted buttons."""

import pytest
from pydantic import Field

from scenekeeper.ui.control import Control, ControlPacker, PackedControl, ResumingControl, stash_key
from scenekeeper_rules.core.entity import Stamp
from scenekeeper_rules.core.refusal import OutOfDate
from tools.release.bot import is_ours, loaded_bot


@pytest.fixture
def fire(monkeypatch):
    """A control whose base had only `character` when it was first posted."""
    monkeypatch.setattr(Control, "_by_code", {})

    class Aiming(Control):
        POSITIONAL = ("character",)

        wind: int = 0
        character: int
        marks: tuple[str, ...] = Field(default_factory=tuple)
        shots: int = 1

    class Fire(ResumingControl, Aiming):
        CODE = "fire"

        target: str
        shots: int = 1

    return Fire


def unpacked(custom_id, stash=None):
    packed = PackedControl.read(custom_id)
    return packed.unpack((stash or {}).get(stash_key(packed.body), packed.body))


def test_an_id_is_unchanged_by_what_its_base_has_gained(fire):
    posted = '1:fire:7:4.9:[4,"6","Now!","ogre",3]'
    control = fire(guard=Stamp(4, 9), character=4, faces="6", say="Now!", target="ogre", shots=3)
    assert unpacked(posted) == control
    assert ControlPacker(7).pack(control) == posted


def test_a_gained_field_goes_by_name(fire):
    control = fire(character=4, target="ogre", wind=2)
    assert ControlPacker(7).pack(control) == '1:fire:7::{"_":[4,null,null,"ogre",1],"wind":2}'


@pytest.mark.parametrize("marks", [("near",), ("far" * 40,)], ids=["short", "stashed"])
def test_a_gained_field_comes_back_from_each_copy_in_a_message(fire, marks):
    control, packer = fire(guard=Stamp(4, 9), character=4, target="ogre", wind=2, marks=marks), ControlPacker(7)
    ids = {packer.pack(control) for _ in range(3)}
    assert [unpacked(custom_id, packer.stash) for custom_id in ids] == [control] * 3


@pytest.mark.usefixtures("fire")
@pytest.mark.parametrize("body", ['{"wind":2}', '{"_":4}', '{"_":[4,null,null,"ogre"],"rain":2}'])
def test_a_body_that_cannot_be_read_is_out_of_date(body):
    with pytest.raises(OutOfDate):
        unpacked(f"1:fire:7::{body}")


def test_a_base_without_the_list_packs_every_field_by_position(fire):
    class Volleying(fire):
        archers: int

    class Volley(Volleying):
        CODE = "volley"

        arc: str

    control = Volley(character=4, target="ogre", archers=5, arc="high")
    assert ControlPacker(7).pack(control) == '1:volley:7::[4,null,null,"ogre",1,5,"high"]'


def test_a_gained_field_needs_a_default():
    with pytest.raises(TypeError, match="wind needs a default"):

        class Aiming(Control):
            POSITIONAL = ()

            wind: int


def test_the_list_names_only_fields():
    with pytest.raises(TypeError, match="'wnid', which is not a field"):

        class Aiming(Control):
            POSITIONAL = ("wnid",)

            wind: int = 0


def test_every_base_lists_its_positional_fields():
    loaded_bot()
    bases = {base for kind in Control._by_code.values() for base in kind.__mro__[1:] if issubclass(base, Control)}
    assert ResumingControl in bases
    assert [base.__name__ for base in bases if is_ours(base) and "POSITIONAL" not in vars(base)] == []

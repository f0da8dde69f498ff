"""What any release offered is still there. If one of these fails, mend the code: a pin is never made again."""

import json

import pytest

from scenekeeper.ui.control import PackedControl, stash_key
from scenekeeper_rules.core.model import Stored
from tools.release import commands, names
from tools.release.bot import loaded_bot
from tools.release.formats import pinned_releases
from tools.release.values import differences

pytestmark = pytest.mark.parametrize("release", pinned_releases(), ids=lambda folder: folder.name)


def check_each(file, faults_of):
    """Fails with every fault of every pin in the file."""
    pins, faults = json.loads(file.read_bytes()), []
    assert pins
    for key, pin in pins.items():
        try:
            faults += [f"{key}: {fault}" for fault in faults_of(key, pin)]
        except Exception as error:
            faults.append(f"{key}: {error!r}")
    if faults:
        pytest.fail("\n".join([f"{len(faults)} broken in {file.name}", *faults]), pytrace=False)


def call_faults(old, new):
    """Why a call that the old parameters accepted might now fail, or mean something else."""
    old, new = ({kind if "*" in kind else name: (kind, optional) for name, kind, optional in p} for p in (old, new))
    for name, (kind, optional) in old.items():
        if name not in new:
            yield f"the parameter {name} is gone"
        elif new[name][0] != kind:
            yield f"the kind of {name} was {kind} and is {new[name][0]}"
        elif optional and not new[name][1]:
            yield f"{name} has lost its default"
    yield from (f"the new parameter {name} is required" for name in new if name not in old and not new[name][1])
    was, now = ([name for name, (kind, _) in p.items() if kind not in ("keyword", "**")] for p in (old, new))
    if now[: len(was)] != was:
        yield f"the order was {was} and is {now}"


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_its_names_import_and_accept_the_same_calls(release):
    def faults(key, old):
        new = names.describe(key)
        if (new["is"], new.get("async")) != (old["is"], old.get("async")):
            yield f"it was {old} and is {new}"
        else:
            yield from call_faults(old.get("parameters", ()), new.get("parameters", ()))

    check_each(release / "names.json", faults)


def option_faults(old, new):
    if new["type"] != old["type"]:
        yield f"took {old['type']} and takes {new['type']}"
    if new["required"] and not old["required"]:
        yield "has become required"
    if old["autocomplete"] and not new["autocomplete"]:
        yield "has lost its autocomplete"
    if set(old["choices"]) - set(new["choices"]) or (new["choices"] and not old["choices"]):
        yield f"had the choices {old['choices']} and has {new['choices']}"


def test_its_commands_register_with_the_same_options(release):
    registered = commands.record()

    def faults(path, options):
        if path not in registered:
            yield "the command is gone"
            return
        old, new = ({option["name"]: option for option in each} for each in (options, registered[path]))
        if list(new)[: len(old)] != list(old):
            yield f"the options were {list(old)} and are {list(new)}"
        for name, option in new.items():
            if name in old:
                yield from (f"{name} {fault}" for fault in option_faults(old[name], option))
            elif option["required"]:
                yield f"the new option {name} is required"

    check_each(release / "commands.json", faults)


def test_its_control_ids_unpack_to_the_same_values_and_are_handled(release):
    def faults(_, pin):
        packed = PackedControl.read(pin["custom_id"])
        key = stash_key(packed.body)
        control = packed.unpack(pin["stash"][key] if key else packed.body)
        yield from differences(pin["campaign"], packed.campaign, "campaign")
        yield from differences(pin["values"], control, packed.kind.__name__)
        if packed.kind not in handlers:
            yield "it has no handler"

    handlers = loaded_bot().services.handlers
    check_each(release / "controls.json", faults)


def test_its_stored_bodies_decode_to_the_same_values(release):
    def faults(tag, pin):
        stored = Stored.decode(tag, pin["version"], json.dumps(pin["body"]))
        return differences(pin["values"], stored, type(stored).__name__)

    loaded_bot()
    check_each(release / "tags.json", faults)

"""Records a release in tests/released. Run it once, just before the release: what exists is never written again."""

import argparse
import re

from scenekeeper import __version__
from tools.release import commands, controls, exports, names, scene, tags
from tools.release.formats import RELEASED, json_lines

PINS = {"names.json": names, "commands.json": commands, "controls.json": controls, "tags.json": tags}


def record_release(name, root=RELEASED):
    folder, pins = root / name, root / "pins" / name
    # Files that come from one game agree with each other, so such a set is never added to.
    if not any(folder.glob("*")):
        yield from write(folder, exports.record())
    for file, module in PINS.items():
        if not (pins / file).exists():
            yield from write(pins, {file: json_lines(module.record())})
    if not any(pins.glob("scene.*")):
        yield from write(pins, scene.record())


def write(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        with (folder / name).open("xb") as file:
            file.write(data)
        yield folder / name


def main():
    parser = argparse.ArgumentParser(prog="python -m tools.release", description=__doc__)
    parser.add_argument("name", nargs="?", default=__version__, help="the version, unless given")
    name = parser.parse_args().name
    if name == "pins" or not re.fullmatch(r"\w[\w.+-]*", name):
        parser.error(f"{name!r} cannot name a release's folder")
    path = None
    for path in record_release(name):
        print(f"Wrote {path.relative_to(RELEASED.parents[1])}", flush=True)
    if path is None:
        print(f"Wrote nothing: {name} is already recorded.")


if __name__ == "__main__":
    main()

"""A new Python process, for what depends on which modules have been imported or installed."""

import json
import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

from tests.support.process import CACHING, UNSET

ROOT = Path(__file__).parents[2]


def path_with(*folders):
    """A PYTHONPATH on which these folders come first."""
    return os.pathsep.join(filter(None, [*map(str, folders), os.environ.get("PYTHONPATH")]))


def python(*arguments, cwd=ROOT, **env):
    settings = os.environ | UNSET | CACHING | env
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, cwd=cwd, env=settings)


def result_of(script, **options):
    """What the script leaves in `result`."""
    done = python("-c", f"{dedent(script)}\nimport json\nprint(json.dumps(result))", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout.splitlines()[-1])


def modules_of(package):
    """The file of each module in an imported package, by name. None of them is imported."""
    folder = Path(package.__file__).parent
    names = {file: [package.__name__, *file.relative_to(folder).with_suffix("").parts] for file in folder.rglob("*.py")}
    return dict(sorted((".".join(parts).removesuffix(".__init__"), file) for file, parts in names.items()))

"""Where a release's records are kept, and in what form."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

RELEASED = Path(__file__).parents[2] / "tests/released"


def pinned_releases():
    return sorted(folder for folder in (RELEASED / "pins").iterdir() if folder.is_dir())


def json_lines(items):
    """A JSON object with one item a line."""
    lines = (f"{json.dumps(key)}:{json.dumps(item, separators=(',', ':'))}" for key, item in items.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def gzipped_database(file):
    with TemporaryDirectory() as scratch, closing(sqlite3.connect(file)) as connection:
        copy = Path(scratch) / "copy.db"
        connection.execute("VACUUM INTO ?", [str(copy)])
        return gzip.compress(copy.read_bytes(), mtime=0)

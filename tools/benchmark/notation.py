"""Parse-and-roll beside the d20 library: `python -m tools.benchmark.notation`.

d20 brings an old lark under the same module name, so it gets an environment of its own. Each side is a child process
that runs this file and is asked in turn for the CPU time of a batch, so that both meet the same load on the machine.
d20's cache of trees is bypassed. Scenekeeper is timed with its own, as in play, and without it, which is like for like.
"""

import argparse
import json
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

D20 = "d20==1.1.2"
EXPRESSIONS = (
    "1d20",
    "1d20+5",
    "2d20kh1+7",
    "4d6kh3",
    "8d6",
    "2d6ro<3+4",
    "4d6e6",
    "8d6mi2",
    "(1d8+4)*2",
    "1d8[slashing]+2d6[fire]+3",
    "1d20+5>=15",
    "100d6",
)
LARGEST = "10x 1000d6"
BATCH, ROUNDS = 100, 21


def scenekeeper_roller(cached):
    from scenekeeper_rules.core.dice import SeededDice
    from scenekeeper_rules.notation.parser import tree_of
    from scenekeeper_rules.notation.reading import read
    from scenekeeper_rules.notation.rolling import roll

    seed = secrets.token_bytes(32)

    def total(text):
        if not cached:
            tree_of.cache_clear()
        return roll(read(text), SeededDice(seed, 1))[0].total

    return total


def d20_roller():
    import d20

    # Roller.roll would take the tree from its cache when given text.
    roller = d20.Roller()
    return lambda text: roller.roll(d20.diceast.parser.parse(text, start="expr")).total


def serve(side):
    """Answers each line of input with the microseconds of CPU that one parse-and-roll of it takes."""
    roll = d20_roller() if side == "d20" else scenekeeper_roller(cached=side == "cached")
    for line in sys.stdin:
        text, start = json.loads(line), time.process_time()
        for _ in range(BATCH):
            roll(text)
        print((time.process_time() - start) / BATCH * 1e6, flush=True)


def install_d20(folder):
    venv.create(folder, with_pip=True)
    python = Path(folder, "Scripts" if sys.platform == "win32" else "bin", "python")
    subprocess.run([python, "-m", "pip", "install", "--quiet", D20], check=True)
    return python


def ask(child, text):
    print(json.dumps(text), file=child.stdin, flush=True)
    return float(child.stdout.readline())


def compare(d20_python):
    """Prints a table, and says whether Scenekeeper, with its cache, was no slower on every expression."""

    def start(python, side):
        pipe = subprocess.PIPE
        return subprocess.Popen([python, __file__, "--serve", side], stdin=pipe, stdout=pipe, text=True)

    ratios = []
    print("| Expression | Scenekeeper, µs | d20, µs | Ratio | Ratio with no cache |")
    print("| --- | --- | --- | --- | --- |")
    with (
        start(sys.executable, "cached") as ours,
        start(sys.executable, "uncached") as afresh,
        start(d20_python, "d20") as theirs,
    ):
        for text in EXPRESSIONS:
            rounds = [[ask(child, text) for child in (ours, afresh, theirs)] for _ in range(ROUNDS)]
            mine, _, other = map(statistics.median, zip(*rounds, strict=True))
            ratios.append(statistics.median(cached / d20 for cached, _, d20 in rounds))
            like_for_like = statistics.median(uncached / d20 for _, uncached, d20 in rounds)
            print(f"| `{text}` | {mine:.0f} | {other:.0f} | {ratios[-1]:.2f} | {like_for_like:.2f} |")
        print(f"\nThe largest roll, `{LARGEST}`, takes Scenekeeper {ask(ours, LARGEST) / 1000:.0f} ms.")
    return max(ratios) <= 1


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--d20-python", help="a Python that has d20; by default one is made and thrown away")
    parser.add_argument("--serve", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.serve:
        return serve(options.serve)
    with tempfile.TemporaryDirectory() as folder:
        return (
            0
            if compare(options.d20_python or install_d20(folder))
            else "Slower than d20 on some expression, even with the cache."
        )


if __name__ == "__main__":
    sys.exit(main())

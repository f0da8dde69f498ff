"""Random play in the simulator, for longer than the tests have time for. It stops at the first thing that is wrong."""

import argparse
import asyncio
import random
from tempfile import TemporaryDirectory

from tests.support.files import SYSTEMS
from tests.support.random_play.player import play_randomly


async def soak(games, seeds, steps):
    for seed in seeds:
        for game in games:
            print(f"\n{game}, seed {seed}", flush=True)
            with TemporaryDirectory() as folder:
                print(await play_randomly(f"sqlite:///{folder}/scenekeeper.db", game, seed, steps), flush=True)


def main():
    parser = argparse.ArgumentParser(prog="python -m tools.random_play", description=__doc__)
    parser.add_argument("--game", nargs="+", choices=SYSTEMS, default=SYSTEMS, help="all four, unless you say")
    parser.add_argument(
        "--seed", nargs="+", type=int, default=[random.randrange(10**6)], help="a new one, unless you say"
    )
    parser.add_argument("--steps", type=int, default=5000, help="for each game and seed (default: %(default)s)")
    given = parser.parse_args()
    asyncio.run(soak(given.game, given.seed, given.steps))


if __name__ == "__main__":
    main()

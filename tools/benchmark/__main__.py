"""Speed and memory of the real bot, beside a bot that does nothing. It prints a Markdown table, and needs Linux."""

import argparse
import asyncio
import gc
import sys
from contextlib import ExitStack

from tests.support.postgres import running_cluster
from tools.benchmark import growth, journal, load, neighbours, requests
from tools.benchmark.bench import Bench, describe_machine, machine_ticks

MEASURES = {
    "latency": load.latency,
    "throughput": load.throughput,
    "mixed": load.mixed,
    "history": growth.history,
    "scene": growth.long_scene,
    "search": journal.search,
    "card": load.card_edits,
    "trips": requests.round_trips,
    "requests": requests.global_limit,
    "memory": growth.memory,
    "start": load.start,
    "neighbours": neighbours.neighbours,
}


async def main(names, bench):
    print(f"{describe_machine()}\n\n| Measure | Result | Target | Met | Steal |\n{'| --- ' * 5}|", flush=True)
    all_met = True
    for name in names:
        # A pause to collect the stand-in's own garbage would be counted against the bot.
        gc.collect()
        gc.disable()
        before = machine_ticks()
        rows = await MEASURES[name](bench)
        wanted, stolen = (now - then for now, then in zip(machine_ticks(), before, strict=True))
        for row in rows:
            verdict = {True: "yes", False: "no", None: ""}[row.met]
            print(
                f"| {row.measure} | {row.result} | {row.target} | {verdict} | {stolen / max(wanted, 1):.0%} |",
                flush=True,
            )
            all_met &= row.met is not False
    return all_met


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="run.py benchmark", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=MEASURES, metavar="NAME", help=f"of: {', '.join(MEASURES)}")
    parser.add_argument("--postgres", action="store_true", help="on a temporary PostgreSQL instead of SQLite")
    options = parser.parse_args()
    with ExitStack() as stack:
        cluster = stack.enter_context(running_cluster(durable=True)) if options.postgres else None
        sys.exit(not asyncio.run(main(options.only or MEASURES, Bench(cluster))))

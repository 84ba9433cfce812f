#!/usr/bin/env python3
"""What hunters cost against --lifetime, and what a second core gains. It fails if a target is missed."""

import argparse
import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HUNTERS = 500


@dataclass
class Run:
    summary: Any
    cpu_seconds: float
    wall_seconds: float


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(command: list[str]) -> Run:
    cpu, wall = children_cpu_seconds(), time.monotonic()
    output = subprocess.run([*command, "--json"], check=True, stdout=subprocess.PIPE).stdout
    return Run(json.loads(output), children_cpu_seconds() - cpu, time.monotonic() - wall)


def take_turns(commands: list[list[str]], rounds: int) -> list[Run]:
    """The medians of each. They take turns, so a busy machine slows them alike."""
    turns = [[run(command) for command in commands] for _ in range(rounds)]
    return [Run(runs[0].summary, statistics.median(one.cpu_seconds for one in runs),
                statistics.median(one.wall_seconds for one in runs)) for runs in zip(*turns)]


def hunting(zones: list[str], file: Path) -> list[str]:
    """The options for a party in each zone."""
    file.write_text(json.dumps([
        {"at": 0, "do": "hunt", "name": f"party{index}", "zone": zone, "players": len(range(index, HUNTERS, len(zones)))}
        for index, zone in enumerate(zones)]))
    return ["--scenario", str(file)]


def score(what: str, figure: float, target: str, met: bool) -> bool:
    print(f"{what:<64}{figure:>8.2f}  {target}: {'met' if met else 'MISSED'}", flush=True)
    return met


def measure_hunters(simulate: list[str], length: str, rounds: int, folder: Path) -> bool:
    by_zone = run([*simulate, "--for", "0"]).summary["by_zone"]
    zones = sorted(by_zone, key=lambda zone: -int(by_zone[zone]["target"]))
    ways = {"--lifetime 5m": ["--lifetime", "5m"],
            f"{HUNTERS} hunters in the {len(zones[:100])} largest zones": hunting(zones[:100], folder / "spread.json"),
            f"{HUNTERS} hunters in the largest zone": hunting(zones[:1], folder / "crowded.json")}
    runs = take_turns([[*simulate, "--by", "kind", "--for", span, *way] for way in ways.values() for span in ("0.001", length)], rounds)
    costs = [1e6 * (whole.cpu_seconds - start.cpu_seconds) / whole.summary["removed"] for start, whole in zip(runs[::2], runs[1::2])]
    for name, cost, whole in zip(ways, costs, runs[1::2]):
        print(f"{name + ': µs a defeat':<64}{cost:>8.2f}  {whole.summary['removed']:,} defeats; {whole.cpu_seconds:.1f} s with the start")
    return all([score(f"{name}, against --lifetime", cost / costs[0], "at most 3", cost <= 3 * costs[0])
                for name, cost in zip(list(ways)[1:], costs[1:])])


def measure_cores(simulate: list[str], rounds: int) -> bool:
    one, two = take_turns([[*simulate, "--for", "5m", "--lifetime", "5m", "--seeds", "8", "--threads", threads] for threads in "12"], rounds)
    speedup = one.wall_seconds / two.wall_seconds
    return score("Eight seeds on two cores, against one", speedup, "at least 1.7", speedup >= 1.7 and one.summary == two.summary)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="an optimised populace")
    parser.add_argument("world", help="a large world file")
    parser.add_argument("--for", dest="length", default="1h", help="how long the hunters hunt")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", choices=["hunters", "cores"])
    arguments = parser.parse_args()
    simulate = [arguments.program, "simulate", arguments.world]
    with tempfile.TemporaryDirectory() as folder:
        met = [arguments.only == "cores" or measure_hunters(simulate, arguments.length, arguments.rounds, Path(folder)),
               arguments.only == "hunters" or measure_cores(simulate, arguments.rounds)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())

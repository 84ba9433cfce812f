#!/usr/bin/env python3
"""What floods of commands cost `populace serve`, at two sizes ten times apart. It fails if a target is missed."""

import argparse
import json
import os
import random
import re
import resource
import signal
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]

MEMORY_LIMIT = 4 << 30
MOST_IN_AN_ARRAY = 10_000
HIGHEST_RATIO = 15
# A cost below these is mostly noise, so a ratio is taken against at least this much.
LEAST_CPU_SECONDS = 0.1
LEAST_MEGABYTES = 10


@dataclass
class Service:
    pid: int
    url: str

    def post(self, commands: list[Json]) -> list[Json]:
        answers: list[Json] = []
        for first in range(0, len(commands), MOST_IN_AN_ARRAY):
            body = json.dumps(commands[first:first + MOST_IN_AN_ARRAY]).encode()
            with urllib.request.urlopen(self.url + "/v1/commands", body) as response:
                answers += json.load(response)
        return answers

    def run(self, commands: list[Json]) -> None:
        errors = [answer for answer in self.post(commands) if "error" in answer]
        assert not errors, errors[0]

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        return int(Path(f"/proc/{self.pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024

    def await_rest(self) -> None:
        before = -1.0
        while (now := self.cpu_seconds()) > before + 0.03:
            before = now
            time.sleep(1.2)


@contextmanager
def serving(program: str, world: Json) -> Iterator[Service]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "world.json").write_text(json.dumps({"seed": 1, **world}))
        command = [program, "serve", "world.json", "--demo", "--listen", "127.0.0.1:0", "--log-level", "error"]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True,
                              preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY_LIMIT, MEMORY_LIMIT))) as process:
            try:
                assert process.stdout
                url = re.search(r"http://\S+", process.stdout.readline())
                assert url, "the service did not start"
                yield Service(process.pid, url[0])
            finally:
                process.kill()


def spawners(number: int, **fields: Any) -> Json:
    return {"populations": [{"name": f"s{index}", "zone": "town", "count": 2, "radius": 10, **fields} for index in range(number)]}


def walk(players: int, moves: int, least_x: float = 0) -> list[Json]:
    dice = random.Random(1)
    return [{"do": "move_player", "player": f"p{index % players}", "zone": "town",
             "x": least_x + dice.uniform(0, 15), "z": dice.uniform(0, 15)} for index in range(moves)]


def log_in(service: Service, players: int) -> None:
    service.run([{"do": "set_flag", "flag": "quest", "player": f"p{index}"} for index in range(players)])
    service.run(walk(1, 1))
    time.sleep(0.5)  # so that there are entities whose audience changes
    service.run(walk(players, players))


def set_flags(service: Service, flags: int, **scope: str) -> None:
    service.run(walk(1, 1) + [{"do": "set_flag", "flag": f"f{index}", **scope} for index in range(flags)])


def block(service: Service, number: int, count: int) -> None:
    """Refuses every spawn for five seconds."""
    service.run(walk(1, 1))
    service.run([{"do": "add_spawner", "definition": definition}
                 for definition in spawners(number, count=count, respawn_seconds=0.001, avoid_players=100)["populations"]])
    time.sleep(5)
    service.run([{"do": "remove_spawner", "spawner": f"s{index}"} for index in range(number)])


def garrison(service: Service, units: int) -> None:
    template = {"name": "army", "amount": units, "radius": 50 * units ** 0.5, "kinds": [{"kind": "rifleman"}]}
    service.run([{"do": "add_garrison", "definition": template}, {"do": "enqueue_generation", "garrison": "army"}])


@dataclass
class Case:
    name: str
    size: int
    world: Json
    flood: Callable[[Service, int], None]


NEAR = {"load": 100, "unload": 150}
CASES = [
    Case("moves of 10 players beside 25 spawners", 100_000, spawners(25, proximity=NEAR), lambda service, size: service.run(walk(10, size))),
    Case("players in one town, 10 moves each", 5000, spawners(25, proximity=NEAR, avoid_players=1),
         lambda service, size: service.run(walk(size, 10 * size))),
    Case("players just out of range, 10 moves each", 5000, spawners(25, proximity=NEAR),
         lambda service, size: service.run(walk(size, 10 * size, least_x=120))),
    Case("logins beside 100 spawners with player_flags", 5000, spawners(100, when={"player_flags": ["quest"]}), log_in),
    Case("world flags", 50_000, spawners(1), set_flags),
    Case("flags of one player", 50_000, spawners(1), lambda service, size: set_flags(service, size, player="p0")),
    Case("garrison units, in groups of five", 200_000, {}, garrison),
    Case("blocked slots in one spawner, for 5 s", 1000, {}, lambda service, size: block(service, 1, size)),
    Case("blocked spawners of one slot, for 5 s", 1000, {}, lambda service, size: block(service, size, 1)),
]


def measure(program: str, case: Case, size: int) -> tuple[float, float, float]:
    """The CPU seconds in all and after the last answer, and the growth in megabytes."""
    with serving(program, case.world) as service:
        service.await_rest()
        cpu, memory = service.cpu_seconds(), service.peak_megabytes()
        case.flood(service, size)
        answered = service.cpu_seconds()
        service.await_rest()
        return service.cpu_seconds() - cpu, service.cpu_seconds() - answered, service.peak_megabytes() - memory


def compare(program: str, case: Case, scale: float) -> bool:
    print(case.name)
    sizes = [round(case.size * scale / 10), round(case.size * scale)]
    small, large = costs = [measure(program, case, size) for size in sizes]
    for size, (cpu, late, memory) in zip(sizes, costs):
        print(f"  {size:>9,}: {cpu:6.2f} s of CPU, {late:.2f} s of it after the last answer; {memory:.0f} MB more")
    ratios = large[0] / max(small[0], LEAST_CPU_SECONDS), large[2] / max(small[2], LEAST_MEGABYTES)
    met = max(ratios) <= HIGHEST_RATIO
    print(f"  CPU {ratios[0]:.1f}x, memory {ratios[1]:.1f}x; at most {HIGHEST_RATIO}x: {'met' if met else 'MISSED'}", flush=True)
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="an optimised populace")
    parser.add_argument("--only", default="", help="the cases whose names match this pattern")
    parser.add_argument("--scale", type=float, default=1, help="multiplies every size")
    arguments = parser.parse_args()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that the service is stopped too
    met = [compare(os.path.abspath(arguments.program), case, arguments.scale) for case in CASES if re.search(arguments.only, case.name)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""What large attaches and slow readers cost `populace serve`, at sizes ten times apart. It fails if a target is missed."""

import argparse
import itertools
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).resolve().parents[1] / "examples/http_game"))
from world_link import WorldLink

SPAWNER_SIZE = 1000


@dataclass
class Cost:
    cpu_seconds: float = 0
    megabytes: float = 0  # by which the peak passed the memory at the start


@dataclass
class Service:
    pid: int
    port: int

    def command(self, do: str, **fields: Any) -> Any:
        with urllib.request.urlopen(f"http://127.0.0.1:{self.port}/v1/commands", json.dumps({"do": do, **fields}).encode()) as answer:
            return json.load(answer)["result"]

    def last_event(self) -> int:
        return int(self.command("get_status")["last_event"])

    def alive(self) -> int:
        return sum(zone["alive"] for zone in self.command("get_status")["zones"])

    def stalled(self, request: str, body: str = "") -> socket.socket:
        """A connection that takes the first byte of its answer, and no more."""
        connection = socket.socket()
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        connection.connect(("127.0.0.1", self.port))
        connection.sendall(f"{request} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        connection.recv(1)
        return connection

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        return int(Path(f"/proc/{self.pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024

    @contextmanager
    def measured(self) -> Iterator[Cost]:
        Path(f"/proc/{self.pid}/clear_refs").write_text("5")  # resets the peak
        cost, cpu, memory = Cost(), self.cpu_seconds(), self.peak_megabytes()
        yield cost
        cost.cpu_seconds, cost.megabytes = self.cpu_seconds() - cpu, self.peak_megabytes() - memory


@contextmanager
def serve(program: str, entities: int, *options: str) -> Iterator[Service]:
    with tempfile.TemporaryDirectory() as folder:
        world = Path(folder) / "world.json"
        world.write_text(json.dumps({"populations": [
            {"name": f"herd{index}", "zone": "plain", "kind": "deer", "count": SPAWNER_SIZE, "radius": 100}
            for index in range(entities // SPAWNER_SIZE)]}))
        # Freed pages go back at once, or they would hide what is measured next.
        with subprocess.Popen([program, "serve", world, "--listen", "127.0.0.1:0", "--log-level", "error", *options], cwd=folder,
                              env={**os.environ, "MALLOC_CONF": "dirty_decay_ms:0"}, stdout=subprocess.PIPE, text=True) as process:
            try:
                assert process.stdout
                yield Service(process.pid, int(process.stdout.readline().split("127.0.0.1:")[1].split()[0].strip("/")))
            finally:
                process.kill()


def until(holds: Callable[[], bool], step: Callable[[], object] = lambda: time.sleep(0.02)) -> None:
    while not holds():
        step()


def attach(program: str, entities: int) -> Cost:
    """A game that holds so many in one zone connects again, and is attached once a new spawner's entity appears."""
    ids, kinds = itertools.count(1), set()

    def spawn(order: dict[str, Any]) -> int:
        kinds.add(order["kind"])
        return next(ids)

    with serve(program, entities, "--world-timeout", "10m") as service:
        link = WorldLink(f"127.0.0.1:{service.port}", spawn, lambda _: sys.exit("an entity was despawned"))
        until(lambda: service.alive() == entities, lambda: link.tick(0.1))
        with service.measured() as cost:
            link.disconnect()
            until(lambda: not service.command("get_status")["zones"][0]["attached"],
                  lambda: urllib.request.urlopen(f"http://127.0.0.1:{service.port}/v1/world/connect", b"{}").close())
            service.command("add_spawner", definition={"zone": "plain", "kind": "scout"})
            until(lambda: "scout" in kinds, lambda: link.tick(0.1))
        assert next(ids) == entities + 2, "an entity was spawned twice"
    return cost


def slow_event_readers(program: str, readers: int, events: int) -> Cost:
    with serve(program, SPAWNER_SIZE, "--demo") as service, ExitStack() as connections:
        until(lambda: service.alive() == SPAWNER_SIZE)
        with service.measured() as cost:
            for _ in range(readers):
                connections.enter_context(service.stalled("GET /v1/events"))
            for _ in range(events // (2 * SPAWNER_SIZE)):  # each entity is despawned, and spawned again
                wanted = service.last_event() + 2 * SPAWNER_SIZE
                service.command("reset_spawner", spawner="herd0")
                until(lambda: service.last_event() >= wanted)
    return cost


def slow_answer_readers(program: str, readers: int) -> Cost:
    """Each asks for 45 MB of listings."""
    entities = 10 * SPAWNER_SIZE
    with serve(program, entities, "--demo") as service, ExitStack() as connections:
        until(lambda: service.alive() == entities)
        with service.measured() as cost:
            for _ in range(readers):
                connections.enter_context(service.stalled("POST /v1/commands", json.dumps([{"do": "list_entities", "limit": entities}] * 40)))
    return cost


def show(what: str, cost: Cost) -> Cost:
    print(f"{what:<56}{cost.cpu_seconds:>7.2f} s of CPU{cost.megabytes:>7.0f} MB", flush=True)
    return cost


def score(what: str, ratio: float, most: float) -> bool:
    print(f"  {what:<54}{ratio:>7.2f}x  at most {most}: {'met' if ratio <= most else 'MISSED'}", flush=True)
    return ratio <= most


def measure_attach(program: str, entities: int) -> bool:
    small, large = (show(f"An attach of {size:,} entities", attach(program, size)) for size in (entities // 10, entities))
    return all([score("CPU for ten times the entities", large.cpu_seconds / small.cpu_seconds, 15),
                score("memory for ten times the entities", large.megabytes / small.megabytes, 15)])


def measure_events(program: str, events: int) -> bool:
    few, many, longer = (show(f"{readers} slow readers of {size:,} events", slow_event_readers(program, readers, size))
                         for readers, size in ((6, events), (60, events), (60, 10 * events)))
    return all([score("memory for ten times the readers", many.megabytes / few.megabytes, 1.5),
                score("memory for ten times the events", longer.megabytes / many.megabytes, 2),
                score("CPU for ten times the events", longer.cpu_seconds / many.cpu_seconds, 15)])


def measure_answers(program: str) -> bool:
    few, many = (show(f"{readers} slow readers of 45 MB of listings each", slow_answer_readers(program, readers)) for readers in (6, 60))
    return score("memory for ten times the readers", many.megabytes / few.megabytes, 1.5)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=lambda path: str(Path(path).resolve()), help="an optimised populace")
    parser.add_argument("--entities", type=int, default=1_000_000, help="in the larger attach; a multiple of 10,000")
    parser.add_argument("--events", type=int, default=100_000, help="in the shorter runs of slow readers")
    parser.add_argument("--only", choices=["attach", "events", "answers"])
    arguments = parser.parse_args()
    measures: dict[str, Callable[[], bool]] = {"attach": lambda: measure_attach(arguments.program, arguments.entities),
                                               "events": lambda: measure_events(arguments.program, arguments.events),
                                               "answers": lambda: measure_answers(arguments.program)}
    return 0 if all([measure() for name, measure in measures.items() if arguments.only in (None, name)]) else 1


if __name__ == "__main__":
    sys.exit(main())

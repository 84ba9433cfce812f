"""A game that outlives every node, kills entities all the time, and records doubles, early respawns and despawns."""

import http.client
import random
import sys
import threading
import time
from collections import Counter, defaultdict, deque

from serving import ROOT

sys.path.append(str(ROOT / "examples/http_game"))
from world_link import Json, WorldLink  # noqa: E402

ZONES = [f"zone{n}" for n in range(6)]
# Packs are back at once. Herds have timers running through each fault, and veins never return.
KINDS = {"pack": (4, 0.02), "herd": (12, 3), "vein": (40, 86_400)}
POPULATIONS = [{"name": f"{kind}-{zone}", "zone": zone, "kind": kind, "count": count, "respawn_seconds": wait}
               for zone in ZONES for kind, (count, wait) in KINDS.items()]
CLOCK_SLACK = 0.1


class CheckingWorld(threading.Thread):
    def __init__(self, ports) -> None:
        super().__init__(daemon=True)
        self.ports = ports  # returns the HTTP ports of the nodes that are running
        self.link = WorldLink("127.0.0.1", self.spawn, self.despawn)  # `run` picks a node
        self.alive: dict[int, Json] = {}
        self.tickets: set[str] = set()
        self.spawned: Counter[str] = Counter()
        self.deaths: dict[str, deque[float]] = defaultdict(deque)
        self.killed: list[int] = []
        self.faults: list[str] = []
        self.killing = True
        self.lock = threading.Lock()
        self.over = threading.Event()

    def spawn(self, order: Json) -> int:
        name, (count, wait) = order["name"], KINDS[order["kind"]]
        if sum(other["name"] == name for other in self.alive.copy().values()) >= count:
            self.faults.append(f"a double in {name}")
        elif self.spawned[name] >= count and time.monotonic() < self.deaths[name].popleft() + wait - CLOCK_SLACK:
            self.faults.append(f"a timer of {name} was cut short")
        if order["ticket"] in self.tickets:
            self.faults.append(f"a ticket of {name} was used twice")
        self.tickets.add(order["ticket"])
        self.spawned[name] += 1
        self.alive[len(self.tickets)] = order
        return len(self.tickets)

    def despawn(self, entity: int) -> None:
        if order := self.alive.pop(entity, None):
            self.faults.append(f"{order['name']} {entity} was despawned")

    def is_full(self) -> bool:
        held = Counter(order["name"] for order in self.alive.copy().values())
        return all(held[one["name"]] == one["count"] for one in POPULATIONS if one["kind"] != "vein")

    def run(self) -> None:
        random_source = random.Random(1)
        connected = False
        next_kill = 0.0
        while not self.over.is_set():
            if not connected:
                self.over.wait(0.02)
                port = random_source.choice(self.ports() or [None])
                if port is None:
                    continue
                self.link._http = http.client.HTTPConnection("127.0.0.1", port, timeout=1)
            connected = self.link.tick(0.02)
            if self.killing and time.monotonic() >= next_kill:
                next_kill = time.monotonic() + 0.02
                kind = random_source.choices(list(KINDS), weights=(6, 2, 1))[0]
                with self.lock:
                    if candidates := [entity for entity, order in self.alive.items() if order["kind"] == kind]:
                        self.link.remove(self.kill(random_source.choice(candidates)))

    def kill(self, victim: int) -> int:
        self.deaths[self.alive.pop(victim)["name"]].append(time.monotonic())
        self.killed.append(victim)
        return victim

    def kill_unreported(self, name: str) -> int:
        with self.lock:
            return self.kill(next(entity for entity, order in self.alive.copy().items() if order["name"] == name))

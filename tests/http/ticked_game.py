"""A game over HTTP that runs only when the test ticks it, and outlives any service."""

import http.client
import sys
from collections import Counter

from serving import ROOT, ServeCase

sys.path.append(str(ROOT / "examples/http_game"))
from world_link import Json, WorldLink  # noqa: E402


class TickedGame:
    def __init__(self, case: ServeCase) -> None:
        self.case = case
        self.link = WorldLink("127.0.0.1", self.spawn, self.despawn)
        self.alive: dict[int, Json] = {}
        self.spawned = 0
        self.most: Counter[str] = Counter()  # that each spawner ever had at once
        self.connected = False
        case.addCleanup(lambda: self.link._http.close())

    def spawn(self, order: Json) -> int:
        self.spawned += 1
        self.alive[self.spawned] = order
        self.most |= self.held()
        return self.spawned

    def despawn(self, entity: int) -> None:
        del self.alive[entity]

    def held(self) -> Counter[str]:
        return Counter(order["name"] for order in self.alive.values())

    def kill(self, name: str, by: str | None = None) -> int:
        victim = next(entity for entity, order in self.alive.items() if order["name"] == name)
        del self.alive[victim]
        self.link.remove(victim, by=by)
        return victim

    def tick(self) -> bool:
        if not self.connected:
            self.link._http = http.client.HTTPConnection("127.0.0.1", self.case.port, timeout=30)
        self.connected = self.link.tick(0.01)
        return self.connected

    def settle(self, population: dict[str, int]) -> None:
        """Until it holds just these, and the service owns the same entities."""
        def agrees() -> bool:
            if not self.tick() or self.held() != Counter(population):
                return False
            owned = self.case.command("list_entities")["entities"]
            return [one["entity"] for one in owned] == sorted(self.alive)

        self.case.eventually(agrees)

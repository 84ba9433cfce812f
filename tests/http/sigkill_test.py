"""The service is killed again and again, and this process is the world that lives on."""

import random
import sys
import threading
from collections import Counter

from serving import ROOT, ServeCase

sys.path.append(str(ROOT / "examples/http_game"))
from world_link import Json, WorldLink  # noqa: E402

KILLS = 50
TARGET = {f"pack{n}": 5 for n in range(12)}
VEINS = 100  # they return after a day, so each that comes back is a lost timer


class Game(threading.Thread):
    def __init__(self, port: int) -> None:
        super().__init__(daemon=True)
        self.link = WorldLink(f"127.0.0.1:{port}", self.spawn, self.despawn)
        self.alive: dict[int, str] = {}
        self.spawned: Counter[str] = Counter()
        self.slain: list[int] = []
        self.faults: list[str] = []
        self.hunting = True
        self.over = threading.Event()

    def spawn(self, order: Json) -> int:
        name = order["name"]
        if list(self.alive.values()).count(name) >= TARGET.get(name, VEINS):
            self.faults.append(f"a double in {name}")
        self.spawned[name] += 1
        self.alive[self.spawned.total()] = name
        return self.spawned.total()

    def despawn(self, entity: int) -> None:
        self.faults.append(f"{self.alive.pop(entity)} {entity} was taken for a stray")

    def run(self) -> None:
        dice = random.Random(1)
        while not self.over.is_set():
            if not self.link.tick(0.005):
                self.over.wait(0.005)
            if self.hunting and self.alive:
                victim = dice.choice(list(self.alive))
                del self.alive[victim]
                self.slain.append(victim)
                self.link.remove(victim)


class Sigkill(ServeCase):
    def test_nothing_is_doubled_or_lost(self) -> None:
        self.write("game/world.json", {"kept_events": 1_000_000, "populations": [
            {"name": "veins", "count": VEINS, "respawn_seconds": 86_400},
            *({"name": name, "zone": f"zone{n % 3}", "count": count, "respawn_seconds": 0.02}
              for n, (name, count) in enumerate(TARGET.items()))]})
        service = self.serve()
        game = Game(self.port)
        game.start()
        self.addCleanup(game.over.set)
        dice = random.Random(2)
        flags = []
        for round_number in range(KILLS):
            enough = sum(game.spawned.copy().values()) + dice.randint(0, 20)
            self.eventually(lambda: sum(game.spawned.copy().values()) >= enough)
            if dice.random() < 0.5:
                flags.append(f"round{round_number:02}")
                self.command("set_flag", flag=flags[-1])
            service.kill()
            service.wait()
            service = self.serve()
        game.hunting = False

        def settled() -> bool:
            held = game.alive.copy()
            owned = [one["entity"] for one in self.command("list_entities")["entities"]]
            packs = Counter(name for name in held.values() if name != "veins")
            return packs == TARGET and owned == sorted(held)

        self.eventually(settled)
        self.assertTrue(game.is_alive())
        self.assertEqual(game.faults, [])
        self.assertEqual(game.spawned["veins"], VEINS)
        self.assertEqual(self.command("get_flags"), flags)

        last = self.command("get_status")["last_event"]
        stream = self.stream("?after=0")
        events = [self.next_event(stream) for _ in range(last)]
        self.assertEqual([event["seq"] for event in events], list(range(1, last + 1)))
        self.assertEqual(sorted(e["entity"] for e in events if e["event"] == "removed"),
                         sorted(game.slain))
        self.assertGreater(len(game.slain), 5 * KILLS)

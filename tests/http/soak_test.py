"""Instances open, fill, are hunted in and close, for SOAK_SECONDS. Nothing may be left behind."""

import itertools
import os
import re
import sys
import time
from collections import deque
from pathlib import Path

from serving import ROOT, ServeCase, wolves

sys.path.append(str(ROOT / "examples/http_game"))
from world_link import WorldLink  # noqa: E402

SECONDS = float(os.environ.get("SOAK_SECONDS", 5))
OPEN_AT_ONCE = 20
INSTANCES_A_SECOND = 30
LONG_ENOUGH_TO_LEVEL_OFF = 300


class Soak(ServeCase):
    def test_nothing_grows(self) -> None:
        self.write("game/world.json", {"kept_requests": 1000, "populations": [wolves(), *(
            {"name": f"guards{n}", "zone": "crypt", "instance_template": True, "count": 5, "respawn_seconds": 0.05}
            for n in range(4))]})
        service = self.serve()
        alive: set[int] = set()
        ids = itertools.count(1)

        def spawn(order) -> int:
            alive.add(entity := next(ids))
            return entity

        link = WorldLink(f"127.0.0.1:{self.port}", spawn, alive.remove)

        def footprint() -> tuple[float, float]:
            resident = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{service.pid}/status").read_text())
            return int(resident[1]) / 1e3, sum(f.stat().st_size for f in self.folder.glob("populace.db*")) / 1e6

        self.eventually(lambda: link.tick(0.01) and len(alive) == 3)
        wolves_alive, actors = set(alive), self.metrics()["populace_actors"]
        opened: deque[dict] = deque()
        halfway, began = None, time.monotonic()
        for instance in itertools.count(1):
            if (elapsed := time.monotonic() - began) > SECONDS:
                break
            halfway = halfway or (footprint() if elapsed > SECONDS / 2 else None)
            opened.append(place := {"zone": "crypt", "instance": instance})
            commands = [{"do": "activate_instance", **place, "request_id": str(instance)},
                        {"do": "start_spawn_set", "definition": {"total": 3, "pacing_seconds": 0.01, **place}},
                        {"do": "move_player", "player": f"player {instance}", **place},
                        {"do": "set_flag", "flag": "entered", **place}]
            if len(opened) > OPEN_AT_ONCE:
                commands.append({"do": "deactivate_instance", **opened.popleft()})
            self.assertFalse([answer for answer in self.post(commands)[1] if "error" in answer])
            for victim in list(alive - wolves_alive)[:10]:
                alive.remove(victim)
                link.remove(victim)
            self.assertTrue(link.tick(0.01))
            time.sleep(max(0, began + instance / INSTANCES_A_SECOND - time.monotonic()))

        self.post([{"do": "deactivate_instance", **place} for place in opened])
        self.eventually(lambda: link.tick(0.01) and alive == wolves_alive
                        and self.metrics()["populace_actors"] == actors)
        if SECONDS >= LONG_ENOUGH_TO_LEVEL_OFF:
            end = footprint()
            print(f"{instance} instances, {next(ids)} entities; MB resident and on disk: {halfway}, then {end}")
            self.assertLess(end[0], 1.1 * halfway[0])
            self.assertLess(end[1], 1.1 * halfway[1])

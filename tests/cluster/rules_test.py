"""The rules and an operator's commands, on a node that is not the home and through a move of their zones."""

from collections.abc import Callable
from typing import Any

from nodes import ClusterCase, Node

HOUR = 3600
CRYPT = {"zone": "crypt", "instance": 1}
WORLD = {
    "caps": {"vermin": 3},
    "schedules": [{"flag": "fair", "first": "2000-01-01 00:00", "every_seconds": 2, "lasts_seconds": 1}],
    "encounters": [{"name": "raid", "zone": "forest", "when": {"flags": ["war"]}, "cleared_flag": "safe",
                    "waves": [{"total": 2}, {"total": 1}]}],
    "populations": [{"zone": "forest", "respawn_seconds": HOUR, **spawner} for spawner in (
        {"name": "rats", "count": 3, "cap": "vermin"},
        {"name": "mice", "count": 3, "cap": "vermin"},
        {"name": "wolves", "count": 2, "history": 10},
        {"name": "deer", "tags": ["herd"]},
        {"name": "chest", "reset_on": "dawn"},
        {"name": "stall", "when": {"flags": ["fair"]}, "history": 2},
        {"name": "wisp", "lifetime_seconds": 0.2, "respawn_seconds": 0.2, "history": 2},
        {"name": "gnats", "count": 9, "history": 9, "around_players": {"max_distance": 20, "per_player": 2}},
        {"name": "guards", "zone": "crypt", "instance_template": True, "count": 2},
        {"name": "imp", "zone": "crypt", "instance_template": True, "when": {"flags": ["alarm"]}, "history": 2})]}


class Rules(ClusterCase):
    def test_more_moves_than_a_window_holds_reach_another_node_with_the_players_flags(self) -> None:
        ghost = {"name": "ghost", "zone": "forest", "proximity": {"load": 10}, "when": {"player_flags": ["sight"]}}
        self.write("game/world.json", {"populations": [ghost]})
        self.start()
        other = self.start("--zones", "forest", "--demo")
        self.eventually(lambda: "forest" in self.zones_of(other))
        moves = [{"do": "move_player", "player": "ada", "zone": "forest", "x": x} for x in range(2500, -1, -1)]
        self.assertEqual(self.post(moves), (200, [{"result": None}] * len(moves)))
        self.command("set_flag", flag="sight", player="ada")
        self.eventually(lambda: self.alive("ghost") == 1)

    def test_they_work_before_and_after_their_zones_move(self) -> None:
        self.write("game/world.json", WORLD)
        home = self.start()
        other = self.start("--zones", "forest,crypt", "--demo")  # it gets all the commands
        self.command("activate_instance", **CRYPT)
        self.eventually(lambda: self.runs_both(other))
        self.assertIs(self.home(), home)
        self.command("move_player", player="ada", zone="forest")
        self.expect(vermin=3, wolves=2, deer=1, chest=1, gnats=2, guards=2)
        self.use_what_ends_by_itself(x=1000)

        # Each of these leaves something that the move must keep.
        self.command("set_cap", cap="vermin", max=4)
        self.assertEqual(self.command("pause_spawners", spawner="wolves"), 1)
        self.command("set_respawn_rate", rate=10, tag="herd")
        self.command("set_flag", flag="war")
        self.expect(vermin=4, **{"raid/1": 2})
        for name in ("wolves", "deer", "chest", "guards", "raid/1"):
            self.despawn(name)
        self.assertEqual(self.command("spawn_now", spawner="wolves"), 1)

        self.command("drain_node")
        self.assertTrue(self.runs_both(home))
        self.expect(vermin=4, wolves=1, deer=0, chest=0, gnats=2, guards=1, **{"raid/1": 1})
        self.assertTrue(self.command("get_spawner", spawner="wolves")["paused"])
        self.assertAlmostEqual(self.command("explain", spawner="deer")["next_spawn_seconds"], HOUR / 10, delta=60)

        self.assertEqual(self.command("resume_spawners", spawner="wolves"), 1)
        self.assertEqual(self.command("spawn_now", tag="herd"), 1)
        self.command("set_flag", flag="dawn")
        self.despawn("raid/1")
        self.expect(wolves=2, deer=1, chest=1, **{"raid/2": 1})
        self.despawn("raid/2")
        self.eventually(lambda: "safe" in self.command("get_flags"))
        self.assertEqual(self.history("wolves"), ["spawned", "spawned", "commanded", "spawned"])
        self.use_what_ends_by_itself(x=2000, guards=1)
        self.expect(vermin=4)

    def use_what_ends_by_itself(self, x: float, guards: int = 2) -> None:
        for name, reason in (("stall", "closed"), ("wisp", "expired")):
            self.wait_for_despawn(name, reason, lambda: None)
        self.wait_for_despawn("gnats", "left_behind",
                              lambda: self.command("move_player", player="ada", zone="forest", x=x))
        self.eventually(lambda: [abs(one["x"] - x) <= 20 for one in self.entities("gnats")] == [True, True])
        self.command("set_flag", flag="alarm", **CRYPT)
        self.expect(imp=1)
        self.wait_for_despawn("imp", "closed",
                              lambda: self.command("set_flag", flag="alarm", for_seconds=0.1, **CRYPT), instance=1)

        self.command("set_flag", flag="looted", **CRYPT)
        self.command("deactivate_instance", keep_seconds=HOUR, **CRYPT)
        self.eventually(lambda: all(CRYPT not in node["zones"] for node in self.listed().values()))
        self.command("activate_instance", **CRYPT)
        self.expect(guards=guards)
        self.assertEqual(self.command("get_flags", **CRYPT), ["looted"])

    def runs_both(self, node: Node) -> bool:
        return all(place in self.listed()[node.address]["zones"] for place in (CRYPT, {"zone": "forest", "instance": 0}))

    def wait_for_despawn(self, name: str, reason: str, cause: Callable[[], Any], **where: Any) -> None:
        before = self.command("get_status")["last_event"]
        cause()
        self.eventually(lambda: any(event["seq"] > before and event.get("reason") == reason
                                    for event in self.command("get_history", spawner=name, **where)))

    def history(self, name: str) -> list[str]:
        return [event.get("reason", event["event"]) for event in self.command("get_history", spawner=name)]

    def entities(self, name: str) -> list[Any]:
        return self.command("list_entities", spawner=name)["entities"]

    def despawn(self, name: str) -> None:
        self.assertTrue(self.command("despawn_entity", entity=self.entities(name)[0]["entity"], defeated=True))

    def expect(self, **alive: int) -> None:
        def found() -> dict[str, int]:
            counts = {one["name"]: one["alive"] for one in self.command("list_spawners")["spawners"]}
            return {**counts, "vermin": counts["rats"] + counts["mice"]}

        self.eventually(lambda: alive.items() <= found().items())

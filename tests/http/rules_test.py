"""Rules and an operator's controls together, played by a game over HTTP."""

from serving import ServeCase, wolves
from ticked_game import TickedGame

WORLD = {
    "caps": {"vermin": 3},
    "populations": [
        wolves(history=10, tags=["beast"]),
        {"name": "rats", "zone": "sewer", "count": 5, "cap": "vermin"},
        {"name": "stall", "zone": "town", "when": {"flags": ["fair"]}},
        {"name": "bones", "zone": "crypt", "instance_template": True, "count": 2, "respawn_seconds": 3600}],
    "encounters": [{"name": "raid", "zone": "town", "when": {"flags": ["war"]}, "cleared_flag": "safe",
                    "waves": [{"kind": "orc", "total": 2}, {"kind": "troll", "total": 1}]}]}


class Rules(ServeCase):
    def setUp(self) -> None:
        super().setUp()
        self.write("game/world.json", WORLD)
        self.process = self.serve()
        self.game = TickedGame(self)
        self.population = {"wolves": 3, "rats": 3}
        self.expect()

    def expect(self, **changes: int) -> None:
        self.population.update(changes)
        self.game.settle(self.population)

    def reload_and_crash(self) -> None:
        """The population is the same after each, but for a spawner that the reload adds."""
        self.write("game/world.json", {**WORLD, "populations": [*WORLD["populations"], {"name": "crows"}]})
        changes = self.command("reload")
        self.assertEqual([changes[f"{change}_names"] for change in ("added", "updated", "removed")],
                         [["crows"], [], []])
        self.expect(crows=1)
        before = self.game.alive.copy()
        self.process.kill()
        self.process.wait()
        self.process = self.serve()
        self.eventually(lambda: self.game.tick() and all(z["attached"] for z in self.command("get_status")["zones"]))
        self.expect()
        self.assertEqual(self.game.alive, before)

    def test_a_cap_that_was_set_holds(self) -> None:
        self.command("set_cap", cap="vermin", max=4)
        self.expect(rats=4)
        self.reload_and_crash()
        self.command("despawn_entity", entity=next(e for e, order in self.game.alive.items() if order["name"] == "rats"))
        spawned = self.game.spawned
        self.eventually(lambda: self.game.tick() and self.game.spawned > spawned)
        self.expect()
        self.assertEqual(self.game.most["rats"], 4)

    def test_an_encounter_goes_on_from_its_wave(self) -> None:
        self.command("set_flag", flag="war")
        self.expect(**{"raid/1": 2})
        self.game.kill("raid/1")
        self.expect(**{"raid/1": 1})
        self.reload_and_crash()
        self.game.kill("raid/1")
        self.expect(**{"raid/1": 0, "raid/2": 1})
        self.game.kill("raid/2")
        self.expect(**{"raid/2": 0})
        stream = self.stream("?after=0&spawner=raid")
        events = [self.next_event(stream) for _ in range(3)]
        self.assertEqual([(e["event"], e.get("wave")) for e in events],
                         [("wave_started", 1), ("wave_started", 2), ("encounter_cleared", None)])
        self.eventually(lambda: "safe" in self.command("get_flags", zone="town") + self.command("get_flags"))

    def test_a_timed_flag_ends_though_the_service_crashed(self) -> None:
        self.command("set_flag", flag="fair", for_seconds=3600)
        self.expect(stall=1)
        self.reload_and_crash()
        self.command("set_flag", flag="fair", for_seconds=0.5)
        self.process.kill()
        self.process.wait()
        self.serve()
        self.expect(stall=0)
        stream = self.stream("?after=0&events=flag_changed")
        self.assertEqual([self.next_event(stream)["value"] for _ in range(2)], [True, False])

    def test_a_kept_instance_comes_back_as_it_was_left(self) -> None:
        crypt = {"zone": "crypt", "instance": 7}
        self.command("activate_instance", **crypt)
        self.expect(bones=2)
        self.game.kill("bones")
        self.expect(bones=1)
        self.command("deactivate_instance", keep_seconds=3600, **crypt)
        self.expect(bones=0)
        self.reload_and_crash()
        self.command("activate_instance", **crypt)
        self.expect(bones=1)
        self.assertTrue(self.game.alive[self.game.spawned]["restored"])
        self.assertEqual(self.command("explain", spawner="bones", **crypt)["waiting"], 1)

    def test_a_pause_and_the_history_stay(self) -> None:
        self.assertEqual(self.command("pause_spawners", tag="beast"), 1)
        victim = self.game.kill("wolves", by="guild-7")
        self.expect(wolves=2)
        self.command("spawn_now", spawner="wolves")
        self.reload_and_crash()
        self.assertTrue(self.command("get_spawner", spawner="wolves")["paused"])
        last = self.command("get_history", spawner="wolves")[-1]
        self.assertEqual((last["event"], last["entity"], last["by"]), ("removed", victim, "guild-7"))
        self.command("resume_spawners", zone="forest")
        self.expect(wolves=3)

    def test_a_removal_in_an_attach_says_by_whom_too(self) -> None:
        self.process.kill()
        self.process.wait()
        self.game.kill("wolves", by="ann")
        self.serve()
        self.expect(wolves=2)
        self.assertEqual(self.command("get_history", spawner="wolves")[-1]["by"], "ann")

    def test_an_order_has_the_power_and_the_audience(self) -> None:
        self.command("add_spawner", definition={"name": "ghost", "zone": "town", "when": {"player_flags": ["seer"]}})
        self.command("move_player", player="ann", zone="town")
        self.command("set_flag", flag="seer", player="ann")
        self.expect(ghost=1)
        self.assertEqual(self.game.alive[self.game.spawned]["audience"], ["ann"])
        self.command("add_boss", definition={
            "name": "dragon", "first_days": 0, "lairs": [{"name": "hill", "zone": "town", "x": 0, "z": 0}]})
        self.expect(dragon=1)
        self.assertEqual(self.game.alive[self.game.spawned]["power"], 1)

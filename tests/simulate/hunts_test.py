"""Hunters, in worlds where every step can be foreseen."""

from simulating import SimulateCase, at, world_of


def ore(name: str, x: float, **fields):
    return {"name": name, "zone": "mine", "kind": "ore", "x": x, "respawn": "never", **fields}


def miners(time: float = 0, **fields):
    return at(time, "hunt", **{"name": "miners", "players": 1, "zone": "mine", **fields})


class Hunts(SimulateCase):
    def kills(self):
        return self.events("removed", "t", "name", "by")

    def test_a_hunter_walks_to_the_nearest_and_takes_its_time(self) -> None:
        summary = self.play(world_of(ore("far", -100), ore("near", 50), ore("next", 60)), [miners()], "--for", 100)
        self.assertEqual(self.kills(), [(20, "near", "miners-1"), (32, "next", "miners-1"), (74, "far", "miners-1")])
        self.assert_has(summary["hunts"]["miners"], defeated=3, defeated_per_hour=108, idle=0.26)

    def test_no_two_go_for_the_same_even_across_parties(self) -> None:
        summary = self.play(world_of(ore("a", 10), ore("b", 20)), [
            miners(speed=1, kill_seconds=0), miners(name="rivals", players=2, kinds=["ore"], speed=10, kill_seconds=3)], "--for", 20)
        self.assertEqual(self.kills(), [(5, "b", "rivals-1"), (10, "a", "miners-1")])
        self.assert_has(summary["hunts"]["rivals"], defeated_per_hour=90, idle=35 / 40)

    def test_they_keep_to_their_kinds_tag_zone_and_instance(self) -> None:
        world = world_of(ore("wanted", 9, tags=["t"], instance_template=True), ore("untagged", 1, instance_template=True),
                         ore("herb", 1, kind="herb", tags=["t"], instance_template=True),
                         ore("outside", 1, tags=["t"]), ore("abroad", 1, zone="hill", tags=["t"]))
        self.play(world, [at(0, "activate_instance", zone="mine", instance=1), at(0, "activate_instance", zone="mine", instance=2),
                          miners(instance=2, kinds=["ore"], tag="t")], "--for", 100)
        self.assertEqual(self.events("removed", "name", "instance"), [("wanted", 2)])

    def test_camping_one_spawner_has_a_closed_form(self) -> None:
        vein = {"name": "vein", "zone": "mine", "respawn_seconds": 50}
        summary = self.summary(world_of(vein), [miners(players=4)], "--for", "2h", "--skip", "1h")
        self.assert_has(summary["hunts"]["miners"], defeated_per_hour=15, idle=1 - 10 / 60 / 4)

    def test_the_nearest_idle_hunter_gets_what_appears(self) -> None:
        self.play(world_of(), [miners(name="far", x=500), miners(name="near", x=50),
                               at(5, "start_spawn_set", definition={"name": "s", "zone": "mine", "total": 1})], "--for", 200)
        self.assertEqual(self.kills(), [(25, "s", "near-1")])

    def test_a_target_that_goes_or_moves_makes_a_hunter_look_again(self) -> None:
        self.play(world_of(ore("a", 50), ore("b", -100)), [
            miners(), at(4, "kill", spawner="a"), at(8, "change", spawner="b", x=25)], "--for", 100)
        self.assertEqual(self.kills(), [(4, "a", None), (23, "b", "miners-1")])

    def test_roaming_finds_what_loads_only_near_a_player(self) -> None:
        self.play(world_of(ore("den", 500, proximity={"load": 50}), ore("herb", -500, kind="herb", proximity={"load": 50})),
                  [miners(kinds=["ore"])], "--for", 300)
        [(time, name)] = self.events("spawned", "t", "name")
        self.assertTrue(name == "den" and 90 <= time <= 91, time)
        self.assertEqual(self.kills(), [(110, "den", "miners-1")])

    def test_a_walk_loads_what_lies_on_its_way(self) -> None:
        self.play(world_of(ore("goal", 1000), ore("herb", 500, kind="herb", proximity={"load": 10})),
                  [miners(kinds=["ore"], speed=50)], "--for", 20)
        self.assertEqual(self.events("spawned", "name"), ["goal", "herb"])

    def test_a_crowd_shortens_a_scaled_delay(self) -> None:
        vein = {"name": "vein", "zone": "mine", "respawn_seconds": 100, "scale_by_players": {"above": 2}}
        self.play(world_of(vein), [miners(players=8)], "--for", 40)
        self.assertEqual(self.events("spawned", "t"), [0, 35])

    def test_they_find_what_spawns_around_players(self) -> None:
        bats = {"name": "bats", "zone": "mine", "count": 9, "respawn_seconds": 3600,
                "around_players": {"per_player": 1, "min_distance": 10, "max_distance": 20}}
        self.assertGreater(self.play(world_of(bats), [miners()], "--for", 300)["hunts"]["miners"]["defeated"], 2)

    def test_a_party_is_resized_redirected_and_ended(self) -> None:
        world = world_of(ore("vein", 0, count=99), ore("herb", 0, kind="herb", zone="hill", count=99, proximity="zone"))
        summary = self.play(world, [
            miners(kill_seconds=20), at(10, "hunt", name="miners", players=2),
            miners(35, zone="hill"), at(50, "hunt", name="miners", players=0)], "--for", 99)
        self.assertEqual(self.kills(), [(20, "vein", "miners-1"), (30, "vein", "miners-2"), (45, "herb", "miners-1")])
        self.assertEqual(set(self.events("despawned", "t")), {50})
        self.assert_has(summary["hunts"]["miners"], defeated_per_hour=3 * 3600 / 75, idle=0)

    def test_a_hunt_needs_its_instance_and_ends_with_it(self) -> None:
        summary = self.summary(world_of(ore("vein", 0, count=9, instance_template=True)), [
            miners(instance=1), at(1, "activate_instance", zone="mine", instance=1), miners(1, instance=1),
            at(16, "deactivate_instance", zone="mine", instance=1), at(17, "activate_instance", zone="mine", instance=1)], "--for", 99)
        self.assertEqual([failure["index"] for failure in summary["failed_commands"]], [0])
        self.assert_has(summary["hunts"]["miners"], defeated=1, defeated_per_hour=240)

    def test_hunters_outlast_crashes(self) -> None:
        for what, kills in (("service", 10), ("world", 7), ("both", 7)):
            with self.subTest(what):
                summary = self.play(world_of(ore("vein", 0, count=20, proximity="zone")), [
                    miners(), at(15, "restart", what=what, down_seconds=25)], "--for", 100)
                self.assertEqual((summary["hunts"]["miners"]["defeated"], summary["removed"]), (kills, kills))

    def test_no_time_to_kill_or_respawn_is_no_endless_loop(self) -> None:
        summary = self.play(world_of({"zone": "mine", "respawn_seconds": 0}), [miners(kill_seconds=0)], "--for", 0.2)
        self.assertTrue(0 < summary["removed"] <= 200)

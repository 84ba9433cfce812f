"""Zones that move because nodes join and leave as they should."""

import json

from checking_world import ZONES
from nodes import ClusterCase


class Moving(ClusterCase):
    def test_a_rolling_restart_of_all_nodes(self) -> None:
        self.start_with_world()
        for node in self.nodes.copy():
            self.stop(node)
            # They were handed over, not left to wait for a lease.
            self.assertEqual(self.database.sql("""SELECT id FROM populace.partitions
                WHERE node NOT IN (SELECT id FROM populace.nodes)"""), "")
            self.start(node=node)
            self.wait_until_spawning()
        self.assert_consistent()

    def test_ctl_shows_the_nodes_and_drains_them_but_the_last(self) -> None:
        self.start_with_world(nodes=2)
        home, other = self.home(), self.follower()
        self.assertRegex(self.ctl("nodes").stdout, rf"\d+  {home.address} +yes +no +no +zone\d, zone\d, zone\d\n")
        drained = self.ctl("drain", self.listed()[home.address]["node"], "--json")
        self.assertEqual({node["address"]: (node["home"], node["draining"], len(node["zones"]))
                          for node in json.loads(drained.stdout)},
                         {home.address: (False, True, 0), other.address: (True, False, 6)})
        self.assertEqual(self.ctl("drain").stderr, "no other node can take over\n")
        self.assertEqual(self.ctl("drain", 99).stderr, "there is no node 99\n")
        self.stop(home)
        self.assert_consistent()

    def test_the_worlds_metrics_come_from_the_home_alone_so_that_they_add_up(self) -> None:
        self.start()
        self.start()
        self.wait_until_balanced()
        for _ in range(2):
            metrics = [self.metrics_of(node) for node in self.nodes]
            for series, total in (('populace_target{zone="zone0"}', 56), ("populace_home", 1)):
                self.assertEqual(sum(one.get(series, 0) for one in metrics), total)
            self.assertEqual(sum('populace_refusals_total{zone="zone0"}' in one for one in metrics), 1)
            self.assertTrue(all(one["populace_actors"] > 0 for one in metrics))
            self.stop(self.home())

    def test_pinned_zones_and_their_instances_stay_with_their_node_while_it_runs(self) -> None:
        free = self.start()
        pinned = self.start("--zones", "zone0,zone1", "--zones", "crypt")
        self.post([{"do": "activate_instance", "zone": "crypt", "instance": n} for n in (1, 2, 3)])
        self.eventually(lambda: len(self.zones_of(free)) == 2 and len(self.zones_of(pinned)) == 7)
        self.assertEqual(self.zones_of(pinned)[:5], ["crypt"] * 3 + ["zone0", "zone1"])
        self.stop(pinned)
        self.assertEqual(self.zones_of(free), ["crypt"] * 3 + ZONES)

    def test_there_is_one_clock_one_boss_one_set_of_flags_and_one_order_of_jobs(self) -> None:
        self.write("game/world.json", {
            "clock": {"speed": 0},
            "populations": [{"name": zone, "zone": zone, "when": {"flags": ["war"], "times": ["night"]}}
                            for zone in ZONES],
            "bosses": [{"name": "wyrm", "respawn_days": 1, "lairs": [{"name": z, "zone": z} for z in ZONES]}],
            "garrisons": [{"name": "guard", "amount": 3, "kinds": [{"kind": "pike"}]}]})
        nodes = [self.start(), self.start(), self.start("--demo")]
        self.wait_until_balanced()

        def at(node: int, do: str, **fields):
            self.port = nodes[node].port
            return self.command(do, **fields)

        at(0, "set_flag", flag="war")
        at(1, "skip_time", game_hours=40)
        self.eventually(lambda: len(at(2, "list_entities")["entities"]) == len(ZONES) + 1)
        entity = at(0, "list_entities", spawner="wyrm")["entities"][0]
        self.assertEqual([at(n, "try_get_spawner_of", entity=entity["entity"]) for n in range(3)],
                         [entity["spawner"]] * 3)
        at(1, "remove_entity", entity=entity["entity"])
        self.eventually(lambda: at(0, "get_boss", boss="wyrm")["power"] == 2)
        jobs = [at(n, "enqueue_generation", garrison="guard", zone="zone0", auto_spawn=False, request_id=name)
                for n, name in ((2, "a"), (0, "b"), (1, "a"))]
        self.assertEqual(jobs, [1, 2, 1])
        self.stop(nodes[0])
        self.assertEqual((at(1, "get_clock")["time"], at(1, "get_boss", boss="wyrm")["lair"]), ("22:00", "zone1"))

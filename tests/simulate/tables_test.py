"""`--by`, `--skip` and `--csv`, on runs whose figures can be worked out by hand."""

import csv

from simulating import SimulateCase, at, world_of

# Alive from 0 to 100, 500 to 600 and 1,000 to 1,100.
STAG = {"name": "stag", "kind": "deer", "tags": ["game", "rare"], "respawn_seconds": 400}
KILLS = [at(100, "kill", spawner="stag", every=500)]


class Tables(SimulateCase):
    def test_every_column(self) -> None:
        self.assertEqual(self.summary(world_of(STAG), KILLS, "--for", 1200, "--by", "kind")["by_kind"], {"deer": {
            "spawned": 3, "defeated": 3, "spawned_per_hour": 9, "defeated_per_hour": 9, "mean_alive": 0.25,
            "uptime": 0.25, "longest_gap": 400}})

    def test_skip_cuts_counts_hours_and_gaps(self) -> None:
        row = self.summary(world_of(STAG), KILLS, "--for", 700, "--skip", 300)["by_kind"]["deer"]
        self.assert_has(row, spawned=1, defeated=1, spawned_per_hour=9, mean_alive=0.25, longest_gap=200)

    def test_rows_join_spawners_and_include_what_never_spawns(self) -> None:
        world = world_of(STAG, {"name": "does", "kind": "deer", "count": 2, "tags": ["game"]},
                         {"name": "ghost", "kind": "ghost", "when": {"flags": ["never"]}})
        tables = {by: self.summary(world, KILLS, "--for", 1200, "--by", by)[f"by_{by}"] for by in ("kind", "spawner", "tag")}
        self.assertEqual({by: {name: row["mean_alive"] for name, row in table.items()} for by, table in tables.items()},
                         {"kind": {"deer": 2.25, "ghost": 0}, "spawner": {"stag": 0.25, "does": 2, "ghost": 0},
                          "tag": {"game": 2.25, "rare": 0.25}})
        self.assert_has(tables["kind"]["deer"], uptime=1, longest_gap=0)
        self.assert_has(tables["kind"]["ghost"], uptime=0, longest_gap=1200)

    def test_only_fresh_spawns_and_defeats_count(self) -> None:
        world = world_of({"name": "s", "kind": "k", "count": 2, "proximity": "zone", "respawn_seconds": 999})
        row = self.summary(world, [
            at(0, "move_player", player="ada"), at(10, "remove_player", player="ada"), at(30, "move_player", player="ada"),
            at(40, "restart", what="world", down_seconds=5), at(50, "move_player", player="ada"),
            at(60, "kill", spawner="s", count=1, defeated=False), at(100, "kill", spawner="s")], "--by", "kind")["by_kind"]["k"]
        self.assert_has(row, spawned=2, defeated=1, uptime=0.7, mean_alive=1, longest_gap=20)

    def test_bosses_sets_waves_and_instances_have_rows_and_tags(self) -> None:
        world = world_of({"name": "guards", "zone": "keep", "instance_template": True, "tags": ["t"]},
                         bosses=[{"name": "wyrm", "kind": "wyrm", "respawn_days": 1, "first_days": 0, "tags": ["t"], "lairs": [{"name": "pit"}]}],
                         encounters=[{"name": "raid", "tags": ["t"], "waves": [{"total": 4}, {"total": 1}]}])
        scenario = [at(0, "activate_instance", zone="keep", instance=1), at(0, "activate_instance", zone="keep", instance=2),
                    at(0, "start_spawn_set", definition={"total": 8, "tags": ["t"]})]
        table = self.summary(world, scenario, "--for", 10, "--by", "spawner")["by_spawner"]
        self.assertEqual({name: row["spawned"] for name, row in table.items()},
                         {"guards": 2, "wyrm": 1, "raid/1": 4, "raid/2": 0, "": 8})
        self.assert_has(self.summary(world, scenario, "--for", 10, "--by", "tag")["by_tag"]["t"], spawned=15, mean_alive=15)

    def test_the_living_follow_their_spawners_tags(self) -> None:
        table = self.summary(world_of({"name": "s", "tags": ["old"]}), [
            at(25, "add_spawner", definition={"name": "s", "tags": ["new"]})], "--for", 100, "--by", "tag")["by_tag"]
        self.assert_has(table["old"], spawned=1, uptime=0.25)
        self.assert_has(table["new"], spawned=0, uptime=0.75)

    def test_it_takes_the_place_of_the_zones_and_changes_nothing_else(self) -> None:
        arguments = world_of(STAG), KILLS, "--for", 1200, "--lifetime", 50
        plain, events = self.play(*arguments), self.events("spawned", "t")
        with_table = self.play(*arguments, "--by", "tag")
        del with_table["by_tag"]
        self.assertEqual((with_table, self.events("spawned", "t")), (plain, events))
        self.assertEqual(list(plain)[-3:], ["commands_not_run", "failed_commands", "by_zone"])
        self.assertEqual(self.simulate(*arguments[:4], "--by", "kind").stdout.splitlines()[2:], [
            "kind  spawned  defeated  spawned_per_hour  defeated_per_hour  mean_alive  uptime  longest_gap",
            "deer        3         3                 9                  9        0.25    0.25          400"])

    def test_names_stay_text_in_a_spreadsheet(self) -> None:
        plain = ['a, "b"', "two\nlines", "狼", "1002", "raid/2"]
        guarded = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "007", "1e5", "3/4", "1234567890123"]
        self.simulate(world_of(*({"kind": kind} for kind in plain + guarded)), [], "--for", 1, "--csv", "table.csv")
        with open(self.folder / "table.csv", newline="", encoding="utf-8") as file:
            rows = list(csv.DictReader(file))
        self.assertEqual({row["kind"]: row["spawned"] for row in rows},
                         dict.fromkeys(plain + ["'" + kind for kind in guarded], "1"))

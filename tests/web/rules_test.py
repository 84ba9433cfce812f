"""What the page makes of the rules."""

import json

from browser import BrowserCase, lone
from serving import ROOT

RING = {"min_distance": 20, "max_distance": 40, "per_player": 3}


class Rules(BrowserCase):
    def test_every_field_of_the_schema_has_plain_words(self) -> None:
        pack = lone("wolf", 1, 2, count=4, radius=9, y=3, facing=90, appearance={"fur": 1}, respawn_seconds=90,
                    respawn_jitter_seconds=5, when={"any_flags": ["a", "b"], "times": ["night"]}, chance=0.25,
                    chance_step=0.05, cleared_flag="clear", down_flag="down", reset_on="weekly", on_close="keep",
                    proximity={"load": 40, "height": 5}, avoid_players=2, forget_after_seconds=60, retry_seconds=2,
                    refill_below=1, pacing_seconds=3, min_cycle_seconds=600, scale_by_players={"above": 50},
                    lifetime_seconds=3600, linger_near=7, spacing=1, pack_radius=4, cap="beasts", history=5,
                    tags=["rare", "forest"])
        populations = [
            pack,
            {"name": "ore", "instance_template": True, "respawn": {"days": 2},
             "points": [{"x": 1, "weight": 0}, {"x": 2, "respawn_seconds": 9}],
             "kinds": [{"kind": "iron", "min": 1}, {"kind": "gold", "cooldown_seconds": 120}]},
            {"name": "bats", "around_players": RING, "polygon": [[0, 0], [9, 0], [0, 9]]}]
        schema = json.loads((ROOT / "config/world.schema.json").read_text())
        fields = schema["properties"]["populations"]["items"]["properties"]
        self.assertEqual(set(fields).difference(*populations, ["zone", "instance", "preset"]), set())

        self.show(self.report({"caps": {"beasts": 3}, "populations": populations}, [], "--for", 0))
        for name, sentences in (
                ("wolf-den", ["Keeps 4 alive within 9 of x 1, z 2.", "Open only at night, with any of “a” or “b” set.",
                              "An entity expires after 1h.", "Shares the cap “beasts”.", "Tagged “rare” and “forest”."]),
                ("ore", ["Keeps 1 alive at 1 point.", "Draws iron (at least 1) or gold (not for 2m after a defeat)."]),
                ("bats", ["Spawns 3 for each player, 20 to 40 from them, and drops those left 60 behind."])):
            self.click("#rows .row", name)
            self.assertEqual([one for one in sentences if one not in self.texts(".definition p")], [])
            self.assertEqual(self.texts(".definition code"), [])
        self.find("#search").send_keys("rare")
        self.assertEqual(self.texts("#rows .name"), ["wolf-den"])

    def test_slots_that_a_rule_leaves_empty_are_no_trouble(self) -> None:
        world = {"caps": {"orcs": 2}, "default_respawn_seconds": 1, "placement_attempts": 50, "populations": [
            lone("capped", 0, 0, count=5, cap="orcs"), lone("roaming", 0, 0, count=50, around_players=RING),
            lone("pack", 0, 0, count=5, refill_below=1), lone("paced", 0, 0, count=5, pacing_seconds=600),
            {"name": "cooling", "kinds": [{"kind": "rare", "cooldown_seconds": 600}]}]}
        scenario = [{"at": 0, "do": "move_player", "player": "ada"},
                    *({"at": 1, "do": "kill", "spawner": name, "count": 3} for name in ("pack-den", "paced-den", "cooling"))]
        self.show(self.report(world, scenario, "--for", 30))
        self.assertEqual(len(self.states()), 5)
        self.assertLessEqual(set(self.states().values()), {"held by a rule", "waiting"})
        self.assertIn("Trouble", self.texts("#tabs button"))
        self.click("#tabs button", "Caps")
        self.assertEqual(self.texts("#rows .row"), ["orcs reached at most 2 2 in (unnamed)"])

    def test_the_map_has_rings_about_players_in_the_biome_and_no_point_of_weight_0(self) -> None:
        world = {"populations": [lone("bat", 0, 0, count=0, radius=100, around_players=RING),
                                 {"name": "ore", "kind": "ore", "points": [{"x": 5}, {"x": 90, "z": 90, "weight": 0}]}]}
        self.show(self.report(world, [{"at": 0, "do": "move_player", "player": name, "x": x}
                                      for name, x in (("inside", -50), ("near", 130), ("far", 150))]))
        arcs = self.run_script("""const arcs = [], context = document.getElementById("map-canvas").getContext("2d");
            context.arc = (x, y, radius) => arcs.push([x, y, radius]);
            document.getElementById("fit").click();
            document.querySelector("#layers [name=names]").click();
            return new Promise((resolve) => requestAnimationFrame(() => resolve(arcs)))""")
        left, top, biome = max(arcs, key=lambda arc: arc[2])
        circles = {tuple(round(100 * pixels / biome) for pixels in (x - left, top - y, radius)) for x, y, radius in arcs}
        self.assertEqual({circle for circle in circles if circle[2] >= 20},
                         {(0, 0, 100), (-50, 0, 20), (-50, 0, 40), (130, 0, 20), (130, 0, 40)})
        self.assertEqual({x for x, _, _ in circles} & {5, 90}, {5})
        self.assertIn("biome spawns around a player", self.text("#legend"))

    def test_an_encounter_its_waves_and_a_schedule(self) -> None:
        world = {"schedules": [{"flag": "fair", "dates": ["01-02"]}], "encounters": [{"name": "raid", "waves": [
            {"kind": "wolf", "total": 4}, {"delay_seconds": 20, "kind": "troll", "x": 7, "total": 2, "pacing_seconds": 5}]}]}
        report = self.report(world, [{"at": at, "do": "kill", "spawner": f"raid/{wave}"} for at, wave in ((10, 1), (50, 2))],
                             "--for", 60)
        for time, words in ((20, "running (unnamed) Past wave 1 of 2."), (60, "cleared (unnamed) Last cleared."),
                            (40, "running (unnamed) Wave 2 of 2: 2 alive.")):
            self.show(report, t=time, tab="encounters")
            self.assertEqual(self.text("#rows"), "raid " + words)
            if time == 20:
                self.click("#rows .row")
                self.assertEqual(self.texts("#detail li"), ["Wave 2 of 2 starts in 10s."])
        self.click("#rows .row")
        self.assertIn("Wave 2: 2 of troll, after 20s, 5s apart.", self.texts(".definition p"))
        self.click("#tabs button", "Spawners")
        self.click("#rows .row", "raid/2")
        self.assertEqual((self.legend(), self.texts(".definition p")[0]),
                         ({"troll": 2}, "Spawns 2 at x 7, z 0, and never respawns them."))
        self.click("#tabs button", "Flags")
        self.assertEqual(self.texts("#rows .row"), ["fair off Begins 1970-01-02 00:00 UTC"])

    def test_a_kept_instance_is_listed_only_while_it_is_open(self) -> None:
        crypt = {"zone": "crypt", "instance": 1}
        report = self.report({"populations": [lone("imp", 0, 0, count=3, zone="crypt", instance_template=True)]}, [
            {"at": 0, "do": "activate_instance", **crypt}, {"at": 1, "do": "kill", "spawner": "imp-den", "instance": 1, "count": 1},
            {"at": 5, "do": "deactivate_instance", "keep_seconds": 60, **crypt}, {"at": 9, "do": "activate_instance", **crypt}])
        for time, instances in ((7, []), (9, ["instance 1 2 / 3 1 waiting"])):
            self.show(report, t=time)
            self.assertEqual(self.texts("#zones .instance"), instances)

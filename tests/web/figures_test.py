"""That a report's numbers and words are true."""

import json

from selenium.webdriver import Keys

from browser import LAKE, BrowserCase, lone

IMPS = lone("imp", 0, 0, count=8, radius=9, zone="crypt", instance_template=True, respawn="never")


class Figures(BrowserCase):
    def point_at_time(self, seconds: float, top: float):
        left, width, height = self.run_script("""const chart = Chart.getChart("chart");
            return [chart.scales.x.getPixelForValue(arguments[0]), chart.width, chart.height]""", seconds)
        return self.point_at("#chart", left - width / 2, top - height / 2)

    def test_each_instance_has_its_own_figures(self) -> None:
        self.show(self.report({"populations": [IMPS, lone("cow", 0, 0, zone="field")]}, [
            *({"at": 0, "do": "activate_instance", "zone": "crypt", "instance": one} for one in (1, 2)),
            {"at": 1, "do": "kill", "spawner": "imp-den", "instance": 2, "count": 3}]), zone="field")
        self.assertEqual(self.texts("#zones .row")[:3], ["crypt 2 instances", "instance 1 8 / 8", "instance 2 5 / 8 3 spent"])
        for row, place, alive in (("crypt", "crypt #1", 8), ("instance 2", "crypt #2", 5)):
            self.click("#zones .row", row)
            self.assertEqual((self.text("#place"), self.legend(), self.text("#rows .figure")), (place, {"imp": alive}, f"{alive} / 8"))

    def test_the_last_frame_agrees_with_the_summary(self) -> None:
        self.show(self.report(
            {"populations": [lone("elk", 0, 0, count=5)], "bosses": [{"name": "wyrm", "first_days": 0, "lairs": [{"name": "pit"}]}]},
            [{"at": 1, "do": "release_entity", "entity": 1}, {"at": 2, "do": "start_spawn_set", "definition": {"total": 3}}]))
        summary = json.loads(self.populace("simulate", self.world, "--scenario", "game/scenario.json", "--json").stdout)
        totals = self.totals()
        self.assertEqual((summary["spawners"], summary["target"], summary["alive"]), (1, 5, 9))
        self.assertEqual([totals[name] for name in ("spawners", "target + bosses, sets", "alive", "released to the game")],
                         ["1", "5 + 4", "8", "1"])

    def test_an_instance_between_two_steps_has_a_frame_and_a_mark(self) -> None:
        self.show(self.report({"populations": [IMPS, lone("cow", 0, 0, zone="field")]},
                              [{"at": at, "do": f"{verb}_instance", "zone": "crypt", "instance": 7}
                               for at, verb in ((1000, "activate"), (1003, "deactivate"))], "--for", "3h"), zone="field")
        self.point_at_time(1000, 60).perform()
        self.eventually(lambda: self.run_script("return Chart.getChart('chart').tooltip.title?.[0].endsWith('day 1')"))
        self.point_at_time(980, 6).click().perform()
        self.settle()
        self.assertEqual([self.text(part) for part in ("#elapsed", "#happening", "#place")] + [self.legend()],
                         ["16m 40s into the run", "crypt #7 opens", "crypt #7", {"imp": 8}])
        self.find("#slider").send_keys(Keys.RIGHT)
        self.settle()
        self.assertEqual((self.text("#elapsed"), self.text("#happening")), ("16m 43s into the run", "crypt #7 closes"))

    def test_the_cause_comes_first_also_after_a_restart(self) -> None:
        report = self.report(
            {"default_respawn_seconds": 600, "terrain": {"no_go": [LAKE]},
             "populations": [lone("drowned", 150, 150), lone("hunted", 0, 0), lone("owl", 9, 9, when={"times": ["morning"]})],
             "bosses": [{"name": "wyrm", "first_days": 0, "lairs": [{"name": "pit", "anchor": "mound"}]},
                        {"name": "ogre", "enabled": False, "lairs": [{"name": "den"}]}]},
            [{"at": 0.609, "do": "kill", "spawner": "hunted-den"}, {"at": 10, "do": "restart", "what": "service", "down_seconds": 5}],
            "--for", 21)
        for time in (5, 21):
            self.show(report, t=time, tab="trouble")
            self.click("#rows .row", "drowned")
            self.assertEqual(self.text("#detail .badge"), "refused")
            self.assertRegex(self.text("#detail li, #detail > p:not(.quiet)"), r"^(Since.*refused|No place was found).*It tries again in 9m")
        self.assertEqual(self.states(), {"drowned-den": "refused", "wyrm": "boss no anchor"})
        self.click("#tabs button", "Spawners")
        for name, words in (("hunted", "1 slot is waiting on a timer; the first ends in 9m 39.6s. The next spawn is in 9m 39.6s."),
                            ("owl", "It is full."), ("wyrm", "Due at pit, but its anchor “mound” is missing. Its power is 1."),
                            ("ogre", "It is disabled, and does not appear. Its power is 1.")):
            self.click("#rows .row", name)
            self.assertEqual(self.text("#detail li, #detail > p:not(.quiet)"), words)
        self.show(report, t=12)
        self.assertEqual((self.text("#place-note"), self.texts("#totals dd, .figure")), ("unknown while the service is down", []))

    def test_tints_do_not_lighten_walls(self) -> None:
        self.write("game/mask.pgm", "").write_bytes(b"P5 2 1 255\n\x00\xff")
        self.show(self.report({"zones": [{"name": "keep", "terrain": {"mask": {"image": "mask.pgm", "cell": 10}}}], "populations": [
            lone(f"kind{i}", 10, 5, zone="keep", radius=99, count=0) for i in range(12)]}, [], "--for", 0))
        walls, ground = (self.painted(name)["pixels"] for name in ("blocked", "open ground"))
        self.assertGreater(walls, 50_000)
        self.assertAlmostEqual(walls / ground, 1, delta=0.1)

    def test_a_crowd_of_players_is_drawn_and_hides_no_entity(self) -> None:
        crowd = [{"at": 0, "do": "move_player", "player": f"miners-{i}", "x": i % 25 * 8, "z": i // 25 * 8} for i in range(500)]
        self.show(self.report({"populations": [lone("ore", 100, 76)]}, crowd))
        self.assertEqual(self.text("#place-note"), "1 alive · 500 players")
        self.assertGreater(self.painted("player")["pixels"], 500 * 8)
        self.assertGreater(self.painted("ore")["pixels"], 20)

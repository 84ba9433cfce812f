from selenium.webdriver import ActionChains, Keys

from browser import HOSTILE, LAKE, BrowserCase, lone
from serving import ROOT


class Report(BrowserCase):
    def test_the_slider_moves_the_clock_the_map_and_the_explanation(self) -> None:
        self.show(self.week(), zone="graveyard", t=1110)
        self.assertIn("Tuesday 00:30 night", self.text("#clock"))
        self.click("#rows .row", "grey-lady")
        self.assertIn('No player in its zone holds "second_sight".', self.texts("#detail li"))
        self.assertEqual((self.legend(), self.text("#place-note")), ({}, "0 alive · 1 player"))
        self.find("#slider").send_keys(Keys.RIGHT)
        self.settle()
        self.assertIn("Tuesday 01:00", self.text("#clock"))
        self.assertIn("It is full.", self.text("#detail"))
        self.assertEqual(self.legend(), {"ghost": 1})
        self.assertEqual(self.run_script("return performance.getEntriesByType('resource')"), [])

    def test_instances_bosses_and_crashes_show_at_their_times(self) -> None:
        report = self.week()
        self.show(report, t=76 * 60)
        self.click("#zones .row", "instance 1")
        self.assertEqual((self.text("#place"), self.legend()), ("crypt #1", {"skeleton": 8, "sexton": 1}))
        self.click("#rows .row", "bone-king")
        self.assertEqual(self.texts("#detail li"), ['It needs the flag "abbots_slain", which is not set.'])
        self.show(report, t=53 * 60, tab="bosses")
        self.assertEqual(self.texts("#zones .instance"), [])
        self.assertEqual(self.text("#rows"), "barrow-wyrm active power 1 In the world at barrow")
        self.show(report, tab="nodes")
        self.assertIn("One node", self.text("#rows"))
        self.show(report, t=100 * 60)
        self.assertEqual(self.text("#notice"), "The service is down at this time.")
        self.assertIsNone(self.curves()["alive"][100 * 60])

    def test_the_chart_has_alive_against_target_and_shades_the_night(self) -> None:
        world = {"populations": [lone("bat", 0, 0, count=4, zone="cave", when={"times": ["night"]}),
                                 lone("cow", 0, 0, count=3, zone="field")]}
        self.show(self.report(world, [], "--for", "30m"), zone="cave")
        noon, midnight = 6 * 60, 18 * 60
        self.assertEqual([(curve[noon], curve[midnight]) for curve in self.curves().values()], [(0, 4), (4, 4)])
        shaded = """const {ctx, scales, chartArea} = Chart.getChart("chart");
            return ctx.getImageData(scales.x.getPixelForValue(arguments[0]), chartArea.top + 3, 1, 1).data[3] > 100"""
        self.assertEqual([self.run_script(shaded, 60 * minute) for minute in (15, 17, 23, 25)],
                         [False, True, True, False])
        self.find("#chart-scope").send_keys("all")
        self.settle()
        self.assertEqual(self.curves()["alive"][midnight], 7)
        self.click("#chart")
        self.eventually(lambda: self.text("#elapsed").startswith("14m"))
        self.click("#play")
        self.eventually(lambda: not self.text("#elapsed").startswith("14m"))

    def test_the_map_puts_things_in_their_places_and_pans_and_zooms(self) -> None:
        self.write("game/houses.csv", "x,z,radius\n180,20,10\n")
        world = {"terrain": {"no_go": [LAKE], "buildings": "houses.csv"},
                 "populations": [lone("elk", 0, 200), lone("fox", 200, 0), lone("owl", 100, 90)]}
        self.show(self.report(world, [{"at": 1, "do": "move_player", "player": "ada"}]))
        names = ("elk", "fox", "no-go", "building", "player")
        corners = [(spot["right"] > 0, spot["down"] > 0) for spot in map(self.painted, names)]
        self.assertEqual(corners, [(False, False), (True, True), (True, False), (True, True), (False, True)])

        owl, the_map = self.painted("owl"), self.find("#map")
        ActionChains(self.browser, duration=0).move_to_element_with_offset(
            the_map, round(owl["right"]), round(owl["down"])).click().perform()
        self.settle()
        self.assertEqual((self.text("#map-tip"), self.text("#detail h2")), ("owl owl-den x 100, z 90", "owl-den"))
        house = self.painted("building")["pixels"]
        self.click(".leaflet-control-zoom-out")
        self.eventually(lambda: 0 < self.painted("building")["pixels"] < house / 3)
        # Leaflet's drag begins where the first move ends.
        ActionChains(self.browser, duration=0).click_and_hold(the_map).move_by_offset(10, 0) \
            .move_by_offset(120, 0).pause(0.1).release().perform()
        self.eventually(lambda: self.painted("owl")["right"] > 90)
        self.click("#fit")
        self.click("#layers label", "z down")
        self.eventually(lambda: self.painted("elk")["down"] > 100)

    def test_a_mask_lies_on_the_ground_the_right_way_up(self) -> None:
        self.write("game/mask.pgm", "").write_bytes(b"P5 2 2 255\n\x00\xff\xff\xff")
        world = {"zones": [{"name": "isle", "terrain": {"mask": {"image": "mask.pgm", "cell": 10}}}],
                 "populations": [lone("crab", 15, 15, zone="isle", appearance={"name": "Red Crab"})]}
        self.show(self.report(world, [], "--for", 1))
        blocked, crab = self.painted("blocked"), self.painted("Red Crab")
        self.assertTrue(blocked["right"] < 0 < blocked["down"], blocked)
        self.assertAlmostEqual(crab["right"], -blocked["right"], delta=3)
        self.assertAlmostEqual(crab["down"], -blocked["down"], delta=3)

    def test_the_starved_and_the_often_refused_are_listed_and_no_others(self) -> None:
        world = {"default_respawn_seconds": 1, "terrain": {"no_go": [LAKE]}, "populations": [
            lone("drowned", 150, 150, count=2), lone("shore", 100, 150, count=40, radius=20),
            lone("hunted", 0, 0, respawn_seconds=3600), lone("asleep", 0, 0, when={"times": ["night"]}),
            {"name": "capped", "count": 5, "kinds": [{"kind": "stag", "max": 1}]}]}
        self.show(self.report(world, [{"at": 60, "do": "kill", "spawner": "hunted-den"}]), tab="trouble")
        self.assertEqual(self.texts("#rows h3, #rows .name"),
                         ["STARVED", "capped", "drowned-den", "OFTEN REFUSED", "drowned-den", "shore-den"])
        self.click("#rows .row", "drowned-den")
        self.assertIn("refused by the terrain", self.text("#detail"))

    def test_jobs_and_towns(self) -> None:
        self.show(self.report(ROOT / "config/front.json", ROOT / "config/front-battle.json"), tab="jobs")
        rows = self.texts("#rows .row")
        self.assertEqual(len(rows), 10)
        self.assertRegex(rows[0], r"^10\. Millford completed (\d+) alive town-guard · west · blue · placed \1 of")
        self.assertRegex(rows[8], r"^2\. Millford completed not spawned")
        self.click("#rows .row", "Eastbank")
        self.assertEqual(self.text("#place"), "east")
        self.assertIn("garrison town no-go", self.text("#legend"))

    def test_a_crowd_is_drawn_whole_and_its_spawners_can_be_searched(self) -> None:
        herds = [lone(f"kind{i % 7}", i % 40 * 10, i // 40 * 10, name=f"herd-{i}", count=20, radius=4,
                      zone="plain" if i else "attic") for i in range(1000)]
        self.show(self.report({"populations": herds}, [], "--for", 0))
        self.assertEqual(sum(self.legend().values()), 19_980)
        self.assertEqual((len(self.texts("#rows .row")), self.text("#rows p")), (200, "and 799 more"))
        self.find("#search").send_keys("KIND0 att")
        self.assertEqual(self.texts("#rows .name"), ["herd-0"])
        self.click("#rows .row")
        self.assertEqual((self.text("#place"), self.legend()), ("attic", {"kind0": 20}))

    def test_names_stay_text(self) -> None:
        name, instance = HOSTILE, 2**64 - 1
        world = {"clock": {"weekdays": [name], "phases": {name: "00:00", "__proto__": "23:00"}},
                 "terrain": {"towns": [{"name": name, "x": 0, "z": 0, "radius": 9}]},
                 "zones": [{"name": name, "side": name}, {"name": "constructor"}],
                 "populations": [{"name": name, "zone": name, "kind": name, "instance_template": True,
                                  "when": {"unless": [name]}}],
                 "bosses": [{"name": name + "!", "lairs": [{"name": name, "zone": name}]}]}
        scenario = [{"at": 0, "do": "activate_instance", "zone": name, "instance": instance},
                    {"at": 0, "do": "move_player", "player": name, "zone": name, "instance": instance},
                    {"at": 1, "do": "set_flag", "flag": name}]
        self.show(self.report(world, scenario), t=0)
        self.click("#rows .row", "template")
        self.assertEqual((self.text("#place"), self.legend()), (f"{name} #{instance}", {name: 1}))
        self.find("#slider").send_keys(Keys.END)
        self.settle()
        self.assertEqual(self.texts("#detail li"), [f'The flag "{name}" is set, which closes it.'])
        self.click("#tabs button", "Bosses")
        self.assertIn(f"Appears at {name} in 10 days", self.text("#rows"))
        self.click("#zones .row", "constructor")
        self.assertEqual(self.text("#place"), "constructor")
        self.assert_names_stayed_text()

    def test_an_empty_world_has_a_page_too(self) -> None:
        self.show(self.report({}, [], "--for", 0))
        self.assertEqual((self.text("#rows"), self.text("#notice")), ("There is no spawner here.", ""))

"""Picking, sorting, searching, and getting about by keys and on small screens."""

from selenium.webdriver import Keys

from browser import BrowserCase, lone
from serving import ROOT

NIGHT = {"times": ["night"]}


class Finding(BrowserCase):
    def test_an_area_is_picked_inside_on_its_edge_and_by_its_name(self) -> None:
        corner = [[120, -100], [200, -100], [200, -70], [150, -70], [150, 0], [120, 0]]
        self.show(self.report({"populations": [
            lone("deer", 0, 0, radius=100, count=0), lone("wolf", -40, 0, radius=20, count=0),
            {"name": "ghost", "polygon": corner, "count": 0}, lone("west", -100, -100), lone("east", 200, 100)]},
            [], "--for", 0))
        west, east = self.painted("west"), self.painted("east")
        scale = (east["right"] - west["right"]) / 300
        for x, z, pixels_up, name in ((-30, 8, 0, "wolf-den"), (50, 20, 0, "deer-den"), (-40, 20, 14, "wolf-den"),
                                      (190, -85, 0, "ghost"), (185, -20, 0, "ghost"), (0, -100, -3, "deer-den")):
            self.point_at("#map", west["right"] + (x + 100) * scale, west["down"] - (z + 100) * scale - pixels_up).click().perform()
            self.settle()
            self.assertEqual(self.text("#detail h2"), name, (x, z))
            if (x, z) == (185, -20):  # in the polygon's notch, which left the choice as it was
                self.assertEqual(self.texts("#map-tip"), [])

    def test_rows_say_their_state_and_the_short_come_first(self) -> None:
        full = [lone("cow", 0, 0, name=f"cow-{i}", zone=f"field-{i}") for i in range(620)]
        wood = [lone("elk", 0, 0, count=9), lone("fox", 0, 0, count=2, respawn_seconds=600), lone("owl", 0, 0, count=3, when=NIGHT),
                lone("wolf", 0, 0, count=5, proximity={"load": 9})]
        self.show(self.report({"populations": full + [{**one, "zone": "wood"} for one in wood]},
                              [{"at": 0, "do": "kill", "spawner": "fox-den", "count": 1}]))
        self.assertEqual(self.text("#zones .row:first-child"), "wood 10 / 19 5 not loaded · 3 closed · 1 waiting")
        self.assertEqual(list(self.states().items()),
                         [("wolf-den", "not loaded"), ("owl-den", "closed"), ("fox-den", "waiting"), ("elk-den", "")])
        self.find("#zone-order").send_keys("name")
        self.find("#spawner-order").send_keys("name")
        self.assertEqual((self.text("#zones .row:nth-child(3) .name"), self.texts("#rows .name")[0]), ("field-2", "elk-den"))

    def test_a_garrisons_groups_are_found_by_kind_and_by_town(self) -> None:
        self.show(self.report(ROOT / "config/front.json", [{"at": 0, "do": "spawn_towns_zone", "zone": "west", "chance": 1}]))
        for query in ("rifleman", "Millford"):
            self.find("#search").clear()
            self.find("#search").send_keys(query)
            self.assertTrue(self.texts("#rows .row"))
            for row in self.texts("#rows .row"):
                self.assertRegex(row, rf"^job-\d+-group-.*{query}")

    def test_back_escape_and_the_arrow_keys(self) -> None:
        self.show(self.week(), zone="mine")
        self.click("#zones .row", "forest")
        self.click("#rows .row", "deer")
        self.press(Keys.ESCAPE)
        self.assertEqual(self.texts("#detail"), [])
        for place, chosen in (("forest", "deer"), ("forest", ""), ("mine", "")):
            self.browser.back()
            self.eventually(lambda: (self.text("#place"), self.text("#detail h2")) == (place, chosen))
        self.click("#tabs button")
        for keys, tab in ((Keys.RIGHT * 2, "Bosses 1"), (Keys.HOME + Keys.LEFT, "Flags")):
            self.press(keys)
            self.assertEqual((self.text("#tabs [aria-selected=true]"), self.text(":focus")), (tab, tab))
        self.find("#fit").send_keys(Keys.TAB)
        self.assertEqual(self.run_script("return getComputedStyle(document.querySelector('#map:focus'), '::after').borderTopWidth"), "2px")

    def test_on_smaller_screens_nothing_is_cut_and_the_explanation_comes_into_view(self) -> None:
        report = self.week()
        for width, height in ((1024, 768), (390, 800)):
            self.resize(width, height)
            self.show(report, zone="graveyard", t=600)
            self.click("#rows .row", "grey-lady")
            self.assertEqual(self.run_script("""
                const cut = [...document.querySelectorAll("html, header, .bar, #title, #place, #place-note, #tabs")]
                  .filter((node) => node.scrollWidth > node.clientWidth).map((node) => node.id || node.tagName);
                const {top, bottom} = document.querySelector("#detail li").getBoundingClientRect();
                const {ctx, scales: {x}} = Chart.getChart("chart");
                const room = x.getPixelForTick(1) - x.getPixelForTick(0);
                return [cut, top > 0 && bottom < innerHeight, x.ticks.every(({label}) => 1.5 * ctx.measureText(label).width < room)]"""),
                [[], True, True], width)

    def test_a_link_to_what_is_gone_says_so(self) -> None:
        report = self.week()
        for address, notice in (({"zone": "moon"}, "There is no zone “moon” at this time."),
                                ({"zone": "crypt", "instance": 1}, "There is no open instance 1 of “crypt” at this time."),
                                ({"zone": "mine", "spawner": 99}, "There is no spawner with the id 99 at this time."),
                                ({"spawner": 6}, "")):
            self.show(report, **address)
            self.assertEqual(self.text("#notice"), notice)
        self.assertEqual((self.text("#place"), self.text("#detail h2")), ("mine", "ore-veins"))

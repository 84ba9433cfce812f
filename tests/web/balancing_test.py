"""A report's table and hunters."""

from selenium.webdriver import Keys

from browser import HOSTILE, BrowserCase, lone


class Balancing(BrowserCase):
    def test_the_table_sorts_by_mouse_and_by_keys(self) -> None:
        world = {"populations": [lone("elk", 0, 0, count=10), lone(HOSTILE, 0, 0, count=9), lone("__proto__", 0, 0, count=100)]}
        self.show(self.report(world, [], "--for", 10, "--by", "kind"))
        self.assertEqual(self.texts("#figure-table thead th")[:3], ["kind", "spawned", "defeated"])
        self.click("#figure-table button", "spawned")
        self.assertEqual(self.texts("#figure-table tbody th"), ["__proto__", "elk", HOSTILE])
        self.press(Keys.ENTER)
        self.assertEqual((self.texts("#figure-table td:nth-child(2)"), self.text("[aria-sort=ascending]")), (["9", "10", "100"], "spawned"))
        self.assert_names_stayed_text()

    def test_hunters_walk_on_the_map(self) -> None:
        report = self.report({"populations": [lone("ore", 300, 0, count=2), lone("elk", 0, 100)]},
                             [{"at": 0, "do": "hunt", "name": "miners", "players": 2, "kinds": ["ore"], "x": 0, "z": 0}], "--for", 65)
        places = []
        for time in (1, 30, 65):
            self.show(report, t=time)
            self.assertEqual(self.text("#place-note"), "3 alive · 2 players")
            places.append(self.painted("player")["right"])
        self.assertTrue(places[0] < places[1] - 100 < places[2] - 200, places)

import json

from browser import HOSTILE, BrowserCase
from serving import wolves


class Live(BrowserCase):
    def test_it_follows_the_service_and_says_when_that_is_gone(self) -> None:
        self.write("game/world.json", {"populations": [wolves(kind="wolf", radius=30)]})
        service = self.demo()
        self.open(self.address())
        self.assertEqual((self.text("#source"), self.texts("#slider")), ("live", []))
        self.assertEqual(self.legend(), {"wolf": 3})
        self.assertGreater(self.painted("wolf")["pixels"], 0)
        self.command("kill", spawner="wolves", count=2)
        self.command("move_player", player="ada", zone="forest")
        self.eventually(lambda: self.text("#place-note") == "1 alive · 1 player")
        self.click("#rows .row", "wolves")
        self.assertIn("2 slots are waiting on a timer", self.text("#detail"))
        self.eventually(lambda: [list(curve.values())[-1] for curve in self.curves().values()] == [1, 3])
        service.kill()
        self.eventually(lambda: "the service does not answer" in self.text("#notice"))

    def test_names_and_huge_instance_ids_reach_the_service_whole(self) -> None:
        instance = 2**64 - 1
        self.serve("--demo")
        self.command("add_spawner", definition={"name": HOSTILE, "zone": HOSTILE, "kind": HOSTILE,
                                                "instance_template": True})
        self.command("activate_instance", zone=HOSTILE, instance=instance)
        self.eventually(lambda: self.command("list_entities", zone=HOSTILE)["entities"])
        self.open(self.address())
        self.find("#search").send_keys("onerror")
        self.click("#rows .row")
        self.assertEqual((self.text("#place"), self.legend()), (f"{HOSTILE} #{instance}", {HOSTILE: 1}))
        self.assertIn("It is full.", self.text("#detail"))
        self.assert_names_stayed_text()

    def test_it_asks_for_the_token_and_shows_nothing_without(self) -> None:
        self.serve("--token-file", self.write("token", "s3cret"))
        self.browser.get(self.address())
        for token, note in (("wrong", "kept in this tab"), ("s3cret", "was refused")):
            self.eventually(lambda: note in self.text("#sign-in"))
            self.assertNotIn("forest", self.browser.page_source)
            self.find("#token").send_keys(token + "\n")
        self.settle()
        self.assertEqual(self.text("#place"), "forest")
        self.assertIn("No world is attached to 1 zone", self.text("#notice"))
        self.assertNotIn("s3cret", self.browser.current_url + self.log())

    def test_it_lists_the_nodes_that_the_status_has(self) -> None:
        self.demo()
        self.open(self.address())
        nodes = [{"node": "a", "address": "one:1", "home": True, "draining": False,
                  "zones": [{"zone": "forest", "instance": 0}, {"zone": "crypt", "instance": 2}]},
                 {"node": "b", "address": "two:1", "home": False, "draining": True, "zones": []}]
        world = json.loads(self.request("GET", "/page/world")[1])
        world["status"]["nodes"] = nodes
        self.run_script("""const real = fetch, world = JSON.stringify(arguments[0]);
            window.fetch = async (path, how) => path === "page/world" ? new Response(world) : real(path, how)""", world)
        self.eventually(lambda: "Nodes" in self.text("#tabs"))
        self.click("#tabs button", "Nodes")
        self.assertEqual(self.texts("#rows .row"), ["a home 2 zones one:1 forest, crypt #2", "b draining 0 zones two:1"])

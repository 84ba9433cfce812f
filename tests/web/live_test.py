import signal
import subprocess
import sys

from selenium.webdriver import Keys

from browser import HOSTILE, LAKE, BrowserCase, lone
from proxy import ReverseProxy
from serving import ROOT, wolves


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
        self.await_text("#place-note", "1 alive · 1 player")
        self.click("#rows .row", "wolves")
        self.assertIn("2 slots are waiting on a timer", self.text("#detail"))
        self.eventually(lambda: [list(curve.values())[-1] for curve in self.curves().values()] == [1, 3])
        for how, badge in ((signal.SIGSTOP, "out of date"), (signal.SIGCONT, "live"), (signal.SIGKILL, "out of date")):
            service.send_signal(how)
            self.await_text("#source", badge)
            self.assertEqual("the service does not answer" in self.text("#notice"), badge != "live")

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
        self.eventually(lambda: self.texts("#sign-in"))
        self.press(Keys.ESCAPE)
        self.assertEqual(self.texts("#sign-in"), [])
        self.click("#notice button", "Enter the token")
        for token, note in (("wrong", "kept in this tab"), ("s3cret", "was refused")):
            self.eventually(lambda: note in self.text("#sign-in"))
            self.assertNotIn("forest", self.browser.page_source)
            self.find("#token").send_keys(token + "\n")
        self.settle()
        self.assertEqual(self.text("#place"), "forest")
        self.assertIn("No world is attached to 1 zone", self.text("#notice"))
        self.assertNotIn("s3cret", self.browser.current_url + self.log())

    def test_a_restart_brings_the_new_ground_and_keeps_who_finds_no_place(self) -> None:
        drowned = lone("elk", 150, 150, respawn_seconds=3600)
        self.write("game/world.json", {"kept_events": 0, "terrain": {"no_go": [LAKE]}, "populations": [drowned]})
        service = self.serve("--demo")
        self.open(self.address(tab="trouble"))
        self.await_text("#rows", "elk-den refused")
        service.terminate()
        service.wait()
        self.world = self.write("game/other.json", {"terrain": {"no_go": [LAKE], "towns": [{"name": "Ely", "x": 0, "z": 0, "radius": 9}]},
                                                    "kept_events": 0, "populations": [drowned]})
        self.serve("--demo")
        self.await_text("#title", "other.json")
        self.assertIn("town", self.text("#legend"))
        self.await_text("#rows", "elk-den refused")
        self.click("#rows .row")
        self.assertEqual((self.texts("#detail li")[0], self.text("#notice")), ("No place was found for 1 slot.", ""))

    def test_rows_keep_their_places_under_the_pointer(self) -> None:
        self.write("game/world.json", {"populations": [wolves(name="elks"), wolves(), wolves(name="bats", zone="cave")]})
        self.demo()
        self.eventually(lambda: self.alive("elks") == self.alive("bats") == 3)
        self.open(self.address(zone="forest"))
        for part, spawner, order in (("#rows", "wolves", ["elks", "wolves"]), ("#zones", "bats", ["forest", "cave"])):
            self.point_at(part, 0, 0).perform()
            self.command("kill", spawner=spawner)
            self.await_text(f"{part} .row:nth-child(2)", "0 / 3")
            self.assertEqual(self.texts(f"{part} .name"), order)
            self.point_at("h1", 0, 0).perform()
            self.await_text(f"{part} .row:first-child", order[1])

    def test_behind_a_proxy_it_works_and_no_failed_request_is_silent(self) -> None:
        self.demo()
        proxy = self.enterContext(ReverseProxy(self.port))
        self.open(f"http://127.0.0.1:{proxy.port}/populace/#spawner=1")
        self.assertIn("It is full.", self.text("#detail"))
        self.click("#detail button", "Pause")
        self.eventually(lambda: "Paused 1 spawner." in self.text("#outcome"))
        proxy.failing = "/v1/commands"
        self.click("#detail button", "Spawn now")
        self.eventually(lambda: "spawn_now failed: the answer to v1/commands, with status 502" in self.text("#outcome"))
        for route, selector in (("spawner", "#detail"), ("place", "#notice"), ("history", "#notice"), ("world", "#notice")):
            proxy.failing = f"/page/{route}"
            self.await_text(selector, f"page/{route}, with status 502")

    def test_it_shows_a_game_that_is_attached_over_http(self) -> None:
        self.world = ROOT / "examples/http_game/world.json"
        self.serve()
        game = subprocess.Popen([sys.executable, "-B", self.world.parent / "game.py", "--address",
                                 f"127.0.0.1:{self.port}", "--kill-every", "1000"], stdout=subprocess.DEVNULL)
        self.addCleanup(lambda: (game.kill(), game.wait()))

        def owned() -> set[int]:
            return {one["entity"] for one in self.command("list_entities")["entities"]}

        self.eventually(lambda: len(owned()) == 8)
        self.open(self.address(spawner=1))
        self.assertEqual((self.totals()["alive"], self.text("#notice")), ("8", ""))
        entity = int(self.find("[data-entity]").get_attribute("data-entity"))
        self.assertIn(entity, owned())
        self.click("[data-entity]")
        self.click("#confirmation button", "Go ahead")
        self.eventually(lambda: entity not in owned())

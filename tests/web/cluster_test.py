"""The page of one node shows what is done through another."""

import signal

from browser import BrowserCase
from nodes import ClusterCase
from serving import wolves


class Cluster(BrowserCase, ClusterCase):
    def test_a_follower_shows_the_whole_world_and_outlives_the_home(self) -> None:
        self.write("game/world.json", {"populations": [
            wolves(kind="wolf", radius=30), {"name": "imps", "zone": "crypt", "instance_template": True, "count": 0}]})
        home = self.start("--demo")
        follower = self.start()
        self.open(self.address(zone="forest", spawner=1))
        self.await_text("#place-note", "3 alive")

        self.port = home.port
        self.command("activate_instance", zone="crypt", instance=4)
        self.command("add_spawner", definition={"name": "elks", "zone": "forest", "kind": "elk"})
        self.command("change", spawner="wolves", x=500, z=7)
        self.command("pause_spawners", spawner="wolves")
        for selector, words in (("#zones", "instance 4"), ("#rows", "forest · elk"), ("#rows", "wolves paused"), (".entities", "x 500, z 7")):
            self.await_text(selector, words)
        self.click("#detail button", "Resume")
        self.eventually(lambda: not self.command("get_spawner", spawner="wolves")["paused"])

        self.click("#tabs button", "Nodes")
        self.assertEqual(self.texts("#rows .row:has(.good) .about")[0], home.address)
        self.assertEqual(len(self.texts("#rows .row")), 2)
        self.lose(home, signal.SIGTERM)
        self.await_text("#rows .row:has(.good)", follower.address)
        self.await_text("#notice", "No world is attached")

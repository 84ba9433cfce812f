import itertools
import sys
import time
from typing import Any
from unittest.mock import patch

from serving import ROOT, ServeCase, wolves

sys.path.append(str(ROOT / "examples/http_game"))
import world_link


class Worlds(ServeCase):
    def route(self, name: str, **body: Any) -> tuple[int, Any]:
        return self.post(body, "/v1/world/" + name)

    def session(self, **body: Any) -> str:
        return str(self.route("connect", **body)[1]["session"])

    def poll(self, session: str) -> Any:
        return self.route("poll", session=session)[1]["messages"]

    def attach(self, session: str) -> dict[str, Any]:
        (asked,) = self.poll(session)
        stamp = {"session": session, "incarnation": "7", "epoch": asked["request"]["epoch"]}
        status, _ = self.route("attach", protocol=1, request=asked["request"], live=[], **stamp)
        self.assertEqual(status, 202)
        return stamp

    def attached(self) -> dict[str, bool]:
        return {zone["zone"]: zone["attached"] for zone in self.command("get_status")["zones"]}

    def test_an_entity_is_ordered_confirmed_and_recalled(self) -> None:
        self.write("game/world.json", {"populations": [wolves(count=1), {"zone": "cave", "name": "b"}]})
        self.serve()
        session = self.session(zones=["forest"])
        stamp = self.attach(session)
        (order,) = self.poll(session)
        self.assertEqual((order["do"], order["name"]), ("spawn", "wolves"))
        self.assertEqual(self.attached(), {"cave": False, "forest": True})
        self.route("report", notices=[{"do": "confirm", "ticket": order["ticket"], "entity": 9}], **stamp)
        self.eventually(lambda: self.command("try_get_spawner_of", entity=9) == order["spawner"])
        self.command("remove_spawner", spawner="wolves")
        self.assertEqual(self.poll(session), [{"do": "recall", "ticket": order["ticket"], "entity": 9,
                                               "despawn": True, "epoch": stamp["epoch"]}])
        self.route("report", notices=[{"do": "recalled", "ticket": order["ticket"]}], **stamp)
        self.assertEqual(self.poll(session),
                         [{"do": "forget_owner", "owner": order["owner"], "epoch": stamp["epoch"]}])

    def test_a_world_whose_zones_are_taken_is_told_at_each_poll(self) -> None:
        self.serve()
        first = self.session()
        self.poll(first)
        self.session()
        self.assertEqual([self.poll(first)[0]["do"] for _ in range(2)], ["detach"] * 2)

    def test_a_world_that_stops_polling_is_dropped(self) -> None:
        self.serve("--world-timeout", 2)
        session = self.session()
        self.attach(session)
        self.assertTrue(self.attached()["forest"])
        self.eventually(lambda: not self.attached()["forest"])
        self.assertEqual(self.route("poll", session=session)[0], 404)

    def parts_of_an_attach(self, parts: int) -> Any:
        """Connects, and answers a function that posts one part."""
        session = self.session()
        (asked,) = self.poll(session)
        head = {"session": session, "protocol": 1, "request": asked["request"], "incarnation": 7,
                "epoch": asked["request"]["epoch"], "live": [], "parts": parts}
        return session, lambda part, **lists: self.route("attach", **{**head, "part": part, **lists})

    def test_an_attach_counts_once_its_last_part_has_come(self) -> None:
        self.serve()
        _, post = self.parts_of_an_attach(3)
        for part in (1, 2, 3):
            self.assertFalse(self.attached()["forest"])
            self.assertEqual(post(part, players=[{"player": f"p{part}", "zone": "forest"}])[0], 202)
        self.eventually(lambda: self.attached()["forest"])
        self.assertEqual(self.command("get_status")["zones"][0]["players"], 3)

    def test_an_abandoned_attach_expires_though_its_world_polls_on(self) -> None:
        self.serve("--world-timeout", 2)
        session, post = self.parts_of_an_attach(2)
        self.assertEqual(post(1)[0], 202)
        abandoned = time.monotonic()
        while time.monotonic() < abandoned + 5:
            self.assertEqual(self.route("poll", session=session, wait_seconds=5)[0], 200)
        status, answer = post(2)
        self.assertEqual(status, 404)
        self.assertIn("start again at part 1", answer["error"]["message"])
        self.assertEqual([post(1)[0], post(2)[0]], [202, 202])
        self.eventually(lambda: self.attached()["forest"])

    def test_the_examples_link_attaches_and_reports_in_parts(self) -> None:
        self.write("game/world.json", {"populations": [wolves(count=50)]})
        service = self.serve()
        ids, despawned = itertools.count(1), []
        link = world_link.WorldLink(f"127.0.0.1:{self.port}", lambda _: next(ids), despawned.append)
        self.addCleanup(link.disconnect)
        self.enterContext(patch.object(world_link, "PART_SIZE", 7))
        self.eventually(lambda: link.tick(0.01) and self.alive() == 50)
        service.kill()
        service.wait()
        for entity in range(1, 21):
            link.remove(entity)
        self.serve()
        self.eventually(lambda: link.tick(0.01) and self.command("explain", spawner="wolves")["waiting"] == 20)
        self.eventually(lambda: len(self.command("list_entities")["entities"]) == 30)
        self.assertEqual([one["entity"] for one in self.command("list_entities")["entities"]], list(range(21, 51)))
        self.assertEqual((next(ids), despawned), (51, []))

    def test_a_bad_message_names_its_field(self) -> None:
        self.serve()
        stamp = {"session": self.session(), "incarnation": 1, "epoch": 1}
        for name, body, words in [
            ("connect", {"zone": "a"}, 'did you mean "zones"'),
            ("poll", {}, "session: is required"),
            ("poll", {"session": "a", "wait_seconds": 61}, "wait_seconds: must be"),
            ("attach", {**stamp, "protocol": 1, "request": {}}, "live: is required"),
            ("attach", {**stamp, "protocol": 2, "request": {}, "live": []}, "protocol: must be 1"),
            ("attach", {**stamp, "protocol": 1, "request": {}, "live": [], "part": 0}, "part: must be from 1"),
            ("attach", {**stamp, "protocol": 1, "request": {}, "live": [], "part": 2}, "parts (1), but is 2"),
            ("attach", {**stamp, "protocol": 1, "request": {}, "live": [], "parts": 0}, "parts: must be at least 1"),
            ("report", {**stamp, "notices": [{"do": "decline", "ticket": "?"}]}, "notices[0].ticket"),
        ]:
            status, answer = self.route(name, **body)
            self.assertEqual(status, 400, body)
            self.assertIn(words, answer["error"]["message"])

    def test_the_demo_keeps_its_zones(self) -> None:
        self.demo()
        self.assertEqual(self.route("connect")[0], 409)

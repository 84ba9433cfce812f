"""The routes from which the web page reads. tests/web has the page itself."""

import json
from typing import Any

from serving import ServeCase, wolves


class PageRoutes(ServeCase):
    def read(self, path: str) -> Any:
        status, text = self.request("GET", "/page/" + path)
        self.assertEqual(status, 200, text)
        return json.loads(text)

    def shown(self, part: str, field: str, place: str = "zone=forest") -> list[Any]:
        return [thing[field] for thing in self.read("place?" + place)[part]]

    def attach(self, incarnation: str, **fields: Any) -> dict[str, Any]:
        session = self.post({}, "/v1/world/connect")[1]["session"]
        (asked,) = self.post({"session": session}, "/v1/world/poll")[1]["messages"]
        stamp = {"session": session, "incarnation": incarnation, "epoch": asked["request"]["epoch"]}
        self.post({"protocol": 1, "request": asked["request"], "live": [], **stamp, **fields}, "/v1/world/attach")
        return stamp

    def test_the_map_follows_a_game_through_a_crash_of_either_side(self) -> None:
        self.write("game/world.json", {})
        service = self.serve()
        self.command("add_spawner", definition={"zone": "forest", "kind": "elk", "x": 3, "z": 4})
        stamp = self.attach("1", players=[{"player": "ada", "zone": "forest"}])
        (order,) = self.post({"session": stamp["session"]}, "/v1/world/poll")[1]["messages"]
        elk = {"ticket": order["ticket"], "entity": 9}
        for notice, place in (({"do": "confirm"}, [3, 4]), ({"do": "update_entity", "x": 30}, [30, 4])):
            self.post({"notices": [{**notice, **elk}], **stamp}, "/v1/world/report")
            self.eventually(lambda: self.shown("herds", "at") == [[place]])
        self.assertEqual(self.shown("players", "name"), ["ada"])

        self.command("explain", spawner=order["spawner"])  # its answer follows the commit
        service.kill()
        service.wait()
        self.serve()
        self.attach("1", live=[elk], players=[{"player": "bo", "zone": "forest"}])
        self.eventually(lambda: self.shown("herds", "at") == [[[30, 4]]])
        self.assertEqual((self.shown("areas", "centres"), self.shown("players", "name")), ([[[3, 4]]], ["bo"]))

        self.attach("2")
        self.eventually(lambda: self.shown("herds", "at") == self.shown("players", "name") == [])

    def test_areas_follow_a_reload_but_not_a_dry_run_or_a_refused_command(self) -> None:
        self.demo()
        self.write("game/world.json", {"populations": [wolves(radius=7), {"zone": "forest", "radius": 8}]})
        self.command("reload", dry_run=True)
        self.refusal("add_spawner", definition=wolves(radius=-1))
        self.assertEqual(self.shown("areas", "radius"), [0])
        self.command("reload")
        self.assertEqual(self.shown("areas", "radius"), [7, 8])
        self.command("add_spawner", definition=wolves(radius=9))
        self.assertEqual(self.shown("areas", "radius"), [9, 8])

    def test_what_was_added_at_run_time_is_known_after_a_restart(self) -> None:
        self.write("game/world.json", {"caps": {"orcs": 5}})
        service = self.serve()
        self.command("set_cap", cap="orcs", max=9)
        self.command("add_encounter", definition={"name": "raid", "zone": "forest", "waves": [{"x": 1}, {}]})
        self.command("start_spawn_set", definition={"zone": "forest", "x": 2})
        self.attach("1")  # no wave starts without a world
        self.eventually(lambda: len(self.command("list_spawners")["spawners"]) == 3)
        service.terminate()
        service.wait()
        self.serve()
        world = self.read("world")
        self.assertEqual((world["caps"], world["encounters"][0]["waves"]), ([{"name": "orcs", "max": 9}], 2))
        self.eventually(lambda: sorted(self.shown("areas", "centres")) == [[[1, 0]], [[2, 0]]])

    def test_an_instance_is_listed_while_it_is_open(self) -> None:
        self.serve()
        for instance in (1, 2):
            self.command("activate_instance", zone="crypt", instance=instance)
        self.attach("1", instances=[{"zone": "crypt", "instance": 2}])
        self.eventually(lambda: self.read("world")["instances"] == [{"zone": "crypt", "instance": "2"}])

    def test_bad_parameters_are_named(self) -> None:
        self.serve()
        for path, status, cause in (("place?instance=-1", 400, "instance: must be a whole number"),
                                    ("terrain?index=1x", 400, "index: must be a whole number"),
                                    ("spawner", 400, "id: is required"),
                                    ("spawner?id=0", 404, "there is no spawner 0"),
                                    ("terrain?index=1", 404, "there is no terrain 1")):
            answer = self.request("GET", "/page/" + path)
            self.assertEqual(answer[0], status)
            self.assertIn(cause, answer[1])

    def test_without_the_token_there_is_only_the_empty_page(self) -> None:
        self.serve("--token-file", self.write("token", "s3cret"))
        bearer = {"Authorization": "Bearer s3cret"}
        status, page = self.request("GET", "/", headers=bearer)
        self.assertEqual((status, self.request("GET", "/")), (200, (401, page)))
        self.assertNotIn("wolves", page)
        for path in ("/", "/page/world"):
            self.assertEqual(self.request("GET", path, headers={**bearer, "Host": "other.example"})[0], 403)
            self.assertEqual(self.request("GET", path, headers={"Origin": "http://other.example"})[0], 401)

import json
import re
from typing import Any

from serving import ServeCase

LOOKER = {"Authorization": "Bearer l00k"}
OWNER = {"Authorization": "Bearer s3cret"}
QUERIES = {"try_get_spawner_of": {"entity": 1}, "list_spawners": {}, "list_entities": {}, "get_clock": {},
           "explain": {"spawner": "wolves"}, "get_flags": {}, "get_status": {}, "get_schedules": {},
           "get_spawner": {"spawner": "wolves"}, "get_history": {"spawner": "wolves"}, "get_job": {"job": 1},
           "get_boss": {"boss": "none"}, "get_towns": {"zone": "none"}}


class ReadOnly(ServeCase):
    def start(self) -> None:
        self.serve("--demo", "--token-file", self.write("token", "s3cret"),
                   "--read-only-token-file", self.write("looker", "l00k\n"))

    def send(self, body: Any, headers: dict[str, str] = LOOKER) -> tuple[int, Any]:
        status, text = self.request("POST", "/v1/commands", json.dumps(body), headers)
        return status, json.loads(text)

    def test_it_sees_all_that_the_main_token_sees(self) -> None:
        self.start()
        index = self.request("GET", "/v1", headers=LOOKER)[1]
        self.assertLessEqual(set(re.findall(r"\b(?:get|list)_\w+", index)), set(QUERIES))
        for do, fields in QUERIES.items():
            status = self.send({"do": do, **fields})[0]
            self.assertEqual(status, self.send({"do": do, **fields}, OWNER)[0], do)
            self.assertIn(status, (200, 404), do)
        self.assertEqual(self.send([{"do": "get_flags"}]), (200, [{"result": []}]))
        for path in ("/", "/metrics", "/page/world", "/v1"):
            self.assertEqual(self.request("GET", path, headers=LOOKER)[0], 200, path)
        self.assertEqual(self.next_event(self.stream("?after=0", LOOKER))["seq"], 1)

    def test_it_changes_nothing(self) -> None:
        self.start()
        for command in ({"do": "set_flag", "flag": "a"}, {"do": "SetFlag", "flag": "a"}, {"do": "drain_node"},
                        {"do": "reload", "dry_run": True}, {"do": "kill", "spawner": "wolves"},
                        {"do": "pause_spawners", "zone": "forest"}, {"do": "despawn_entity", "entity": 1}):
            for body in (command, [{"do": "get_flags"}, {"do": "nothing"}, command]):
                status, answer = self.send(body)
                self.assertEqual((status, answer["error"]["code"]), (403, "forbidden"), body)
                self.assertIn("read-only", answer["error"]["message"])
        for route in ("backup", "world/connect", "world/poll", "world/attach", "world/report"):
            status, text = self.request("POST", f"/v1/{route}", "{}", LOOKER)
            self.assertEqual(status, 403)
            self.assertIn(f"read-only, and may not use /v1/{route}", text)
        self.assertEqual(self.send({"do": "get_flags"}, OWNER), (200, {"result": []}))
        done = self.populace("ctl", "backup", "copy.db", "--token-file", "looker", "--url", f"127.0.0.1:{self.port}")
        self.assertEqual((done.returncode, (self.folder / "copy.db").exists()), (1, False))
        self.assertIn("read-only", done.stderr)

    def test_it_cannot_take_a_request_id(self) -> None:
        self.start()
        self.assertEqual(self.send({"do": "get_flags", "request_id": "a"})[0], 200)
        self.assertEqual(self.send({"do": "set_flag", "flag": "x", "request_id": "a"}, OWNER)[0], 200)

    def test_it_needs_a_main_token_that_differs(self) -> None:
        looker = self.write("looker", "l00k")
        for main in ([], ["--token-file", looker]):
            done = self.populace("serve", self.world, "--listen", "127.0.0.1:0", "--read-only-token-file", looker, *main)
            self.assertEqual(done.returncode, 1)
            self.assertIn("needs a main token that differs", done.stderr)
            self.assertNotIn("l00k", done.stderr)

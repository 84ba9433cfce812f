import json
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any

from ports import reserved_port
from serving import ServeCase, wolves


class Ctl(ServeCase):
    def attempt(self, *arguments: Any, **options: Any) -> subprocess.CompletedProcess[str]:
        return self.populace("ctl", *arguments, "--url", f"http://127.0.0.1:{self.port}/", **options)

    def ctl(self, *arguments: Any, **options: Any) -> str:
        done = self.attempt(*arguments, **options)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def test_status_list_and_explain_read_as_tables(self) -> None:
        self.demo()
        self.command("kill", spawner="wolves", count=1)
        self.assertEqual(self.ctl("status").splitlines()[:2],
                         ["zone    attached  alive  target  spawners  instances  players",
                          "forest  yes           2       3         1          0        0"])
        self.assertRegex(self.ctl("list"), r"1  wolves  spawner  forest +0 +2 +3\n")
        self.assertEqual(self.ctl("list", "--zone", "cave"), "No spawners.\n")
        self.assertRegex(self.ctl("explain", "wolves"), r"alive +2\nwaiting +1\n(.*\n)*next spawn")
        self.assertEqual(json.loads(self.ctl("explain", 1, "--json"))["alive"], 2)

    def test_explain_gives_a_wait_in_one_way(self) -> None:
        self.demo()
        self.command("kill", spawner="wolves", count=1)
        self.assertRegex(self.ctl("explain", "wolves"), r"next spawn  in (1h|\d+m( \d+s)?)\n- .* ends in \1\.\n")

    def test_it_says_why_no_entity_is_found_before_a_world_attaches(self) -> None:
        first = self.demo()
        self.assertNotIn("attached", self.ctl("despawn", 99))
        first.terminate()
        first.wait()
        self.serve()
        self.assertEqual(self.alive(), 3)
        for verb in (["entities"], ["despawn", 1]):
            self.assertIn("No world is attached to 1 zone.", self.ctl(*verb))
        self.assertEqual(self.ctl("entities", "--zone", "cave"), "No entities.\n")

    def test_list_follows_every_page(self) -> None:
        self.write("game/world.json", {"populations": [{"name": str(n)} for n in range(10_001)]})
        self.serve()
        self.assertEqual(len(json.loads(self.ctl("--json", "list"))), 10_001)

    def test_flags_and_the_clock_are_shown_and_changed(self) -> None:
        self.serve()
        self.assertEqual(self.ctl("flags", "--set", "a", "--set", "b\x1b[2J").count("\n"), 2)
        self.assertNotIn("\x1b", self.ctl("flags"))
        self.assertEqual(self.ctl("flags", "--clear", "a", "--json"), '["b\\u001b[2J"]\n')
        self.assertEqual(self.ctl("flags", "--player", "ann"), "No flags are set.\n")
        self.assertEqual(self.ctl("clock", "--speed", 0, "--skip", 24, "--set", "23:00"),
                         "Day 2 (tuesday, week 1), 23:00, night, at speed 0.\n")

    def test_a_change_with_a_mistake_in_it_is_not_half_made(self) -> None:
        self.serve()
        self.assertIn("time: ", self.attempt("clock", "--speed", 2, "--set", "99:99").stderr)
        self.assertEqual(self.attempt("clock", "--speed", "nan").returncode, 2)
        self.assertEqual(self.command("get_clock")["speed"], 1)
        self.assertEqual(self.attempt("flags", "--set", "x", "--clear", "").returncode, 1)
        self.assertEqual(self.command("get_flags"), [])

    def test_a_failure_is_json_too(self) -> None:
        process = self.serve()

        def code(*arguments: Any) -> Any:
            done = self.attempt(*arguments, "--json")
            self.assertEqual(done.returncode, 1)
            return json.loads(done.stdout)["error"]["code"]

        self.assertEqual(code('{"do": "get_boss", "boss": "x"}'), "not_found")
        self.assertEqual(code("explain", "x"), "not_found")
        self.assertEqual(code("clock", "--speed", 2, "--set", "99:99"), "invalid_argument")
        process.terminate()
        process.wait()
        self.assertEqual(code("status"), "unavailable")

    def test_reload_says_what_changed(self) -> None:
        self.serve()
        self.write("game/world.json", {"populations": [wolves(count=5)]})
        counts = "0 added, 1 updated, 0 removed.\n  updated  wolves\n"
        self.assertEqual(self.ctl("reload", "--dry-run"), "Dry run, nothing was changed: " + counts)
        self.assertEqual(self.ctl("reload"), "Reloaded: " + counts)

    def test_reload_says_how_many_names_it_leaves_out(self) -> None:
        self.serve()
        self.write("game/world.json", {"populations": [{"name": f"n{n}"} for n in range(1002)]})
        lines = self.ctl("reload", "--dry-run").splitlines()
        self.assertEqual((len(lines), lines[-2:]), (1003, ["  added    and 2 more", "  removed  wolves"]))

    def test_an_entity_is_found_despawned_and_brought_back(self) -> None:
        self.write("game/world.json", {"populations": [wolves(kind="wolf", x=7, history=3)]})
        self.demo()
        self.assertRegex(self.ctl("entities", "wolves"), r"\n +2 +1  wolf  forest +0 +7(\.0)? ")
        self.assertEqual(self.ctl("entities", "--zone", "cave"), "No entities.\n")
        self.assertEqual(self.ctl("despawn", 2), "The world is ordered to take it away.\n")
        self.eventually(lambda: "despawned" in self.ctl("history", "wolves"))
        self.assertIn("No spawner owns", self.ctl("despawn", 2))
        self.command("kill", spawner="wolves", count=1, by="ann\x1b[2J")
        history = self.ctl("history", "wolves")
        self.assertRegex(history, r"\n20\d\d-\d\d-\d\d \d\d:\d\d:\d\d  despawned +2  wolf  commanded\n"
                                  r".* removed +1  wolf  defeated, by ann")
        self.assertNotIn("\x1b", history)
        self.assertEqual(self.ctl("spawn-now", "--zone", "forest"), "Ended the wait of 2 slots.\n")
        self.eventually(lambda: self.alive() == 3)

    def test_spawners_are_picked_paused_and_shown(self) -> None:
        self.write("game/world.json", {"populations": [wolves(tags=["beast"]), {"name": "pause"}]})
        self.demo()
        self.assertEqual([one["name"] for one in json.loads(self.ctl("list", "--tag", "beast", "--json"))], ["wolves"])
        self.assertEqual(self.ctl("pause", "--tag", "beast", "--despawn"), "Paused 1 spawner.\n")
        self.eventually(lambda: self.alive() == 0)
        heading, definition = self.ctl("spawner", "wolves").split("\n", 1)
        self.assertEqual((heading, json.loads(definition)), ("Spawner 1, paused.", wolves(tags=["beast"])))
        self.assertEqual(self.ctl("spawner", "pause").splitlines()[0], "Spawner 2.")
        self.assertEqual(self.ctl("resume", 1), "Resumed 1 spawner.\n")
        self.eventually(lambda: self.alive() == 3)
        self.assertEqual(self.attempt("pause").returncode, 1)

    def test_a_rate_a_cap_and_a_reset_take_effect(self) -> None:
        self.write("game/world.json", {"caps": {"all": 3}, "populations": [
            wolves(count=4, cap="all", cleared_flag="done")]})
        self.demo()
        self.assertEqual(self.ctl("cap", "all", "010"), 'The cap "all" is now 10.\n')
        self.eventually(lambda: self.alive() == 4)
        self.command("kill", spawner="wolves")
        self.assertEqual(self.ctl("rate", 10, "--zone", "forest", "--for", "2h"),
                         "Respawn delays pass 10 times as fast for 2h.\n")
        self.assertLessEqual(self.command("explain", spawner="wolves")["next_spawn_seconds"], 360)
        self.assertEqual(self.ctl("rate", 1, "--zone", "forest"), "That rate is removed.\n")
        self.assertGreater(self.command("explain", spawner="wolves")["next_spawn_seconds"], 360)

        def flags() -> Any:
            return self.command("get_flags") + self.command("get_flags", zone="forest")

        self.eventually(lambda: "done" in flags())
        self.assertEqual(self.ctl("reset", "wolves", "--clear-flag"), "It is reset.\n")
        self.eventually(lambda: self.alive() == 4 and not flags())

    def test_timed_flags_and_schedules(self) -> None:
        self.write("game/world.json", {"schedules": [{"flag": "far", "dates": ["2100-01-02"]}]})
        self.serve()
        self.assertEqual(self.ctl("schedules"), "flag  value  next_change\nfar   no     2100-01-02T00:00:00Z\n")
        stream = self.stream("?after=0&events=flag_changed")
        self.ctl("flags", "--set", "sale", "--for", "0.1")
        self.assertEqual([self.next_event(stream)["value"] for _ in range(2)], [True, False])

    def test_it_warns_that_remove_entity_is_the_games_report(self) -> None:
        self.demo()
        for body in ('{"do": "remove_entity", "entity": 1}', '[{"do": "get_flags"}, {"do": "RemoveEntity", "entity": 2}]'):
            done = self.attempt("-", input=body)
            self.assertEqual(done.returncode, 0)
            self.assertIn("despawn_entity", done.stderr)
        self.assertEqual(self.alive(), 1)

    def test_any_command_goes_as_json(self) -> None:
        self.serve()
        self.assertEqual(self.ctl('{"do": "remove_spawner", "spawner": "wolves"}'), "true\n")
        self.assertEqual(self.ctl("-", input='{"do": "get_flags"}'), "[]\n")
        done = self.attempt('[{"do": "get_flags"}, {"do": "nothing"}]')
        self.assertEqual((done.returncode, done.stderr), (1, "1 of 2 commands failed\n"))
        self.assertEqual(json.loads(done.stdout)[0], {"result": []})
        for wrong in ([], ["stauts"], ["status", "{}"], ["explain"], ["despawn"], ["rate"], ["rate", "nan"],
                      ["cap", "a", "1.5"], ["flags", "--for", 5], ["backup"], ["backup", "-"]):
            self.assertEqual(self.attempt(*wrong).returncode, 2, wrong)

    def test_it_sends_the_token_or_says_how_to(self) -> None:
        token = self.write("token", "s3cret\n")
        self.serve("--token-file", token)
        self.assertIn("forest", self.ctl("status", "--token-file", token))
        self.assertIn("POPULACE_TOKEN", self.attempt("status").stderr)

    def test_it_goes_through_no_proxy(self) -> None:
        self.serve()
        unused = f"http://127.0.0.1:{self.enterContext(reserved_port())}"
        self.assertIn("forest", self.ctl("status", env={"http_proxy": unused, "ALL_PROXY": unused}))

    def test_it_says_when_nothing_listens(self) -> None:
        done = self.attempt("status")
        self.assertEqual(done.returncode, 1)
        self.assertIn(f"nothing listens at http://127.0.0.1:{self.port};", done.stderr)

    def server_that_answers(self, body: bytes) -> str:
        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                self.rfile.read(int(self.headers["Content-Length"]))
                self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body))

        other = self.enterContext(HTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=other.serve_forever).start()
        self.addCleanup(other.shutdown)
        return f"http://127.0.0.1:{other.server_port}/"

    def test_it_says_when_something_else_answers(self) -> None:
        url = self.server_that_answers(b"hello")
        for verb in ("status", '{"do": "get_status"}'):
            done = self.populace("ctl", verb, "--url", url)
            self.assertEqual((done.returncode, done.stdout), (1, ""))
            self.assertIn("is not populace", done.stderr)

    def test_an_answer_with_no_result_is_no_success(self) -> None:
        done = self.populace("ctl", '[{"do": "get_status"}]', "--url", self.server_that_answers(b"[1]"))
        self.assertEqual(done.returncode, 1)
        self.assertIn("1 of 1 commands failed", done.stderr)

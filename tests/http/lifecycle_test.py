import json
import os
import resource
import signal
import subprocess

from serving import PATIENCE, PROGRAM, ServeCase, wolves


class Lifecycle(ServeCase):
    def test_it_stops_cleanly_with_a_stream_and_an_idle_connection_open(self) -> None:
        for stop in (signal.SIGTERM, signal.SIGINT):
            process = self.demo("--threads", 1)
            self.connect().connect()
            stream = self.stream("?events=removed")
            process.send_signal(stop)
            self.assertNotIn(b"data:", stream.read())
            self.assertEqual(process.wait(PATIENCE), 0)

    def test_it_stops_by_itself_and_says_where_to_look(self) -> None:
        done = self.populace("serve", self.world, "--listen", "localhost:0", "--for", 0,
                             "--log-level", "warning")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertRegex(done.stdout, r"populace ctl status --url http://127\.0\.0\.1:[1-9]")

    def test_its_state_replaces_none_of_its_inputs(self) -> None:
        for name in ("state", "state-wal", "state-shm", "state-journal"):
            part = self.write(name, "{}")
            world = self.write("whole.json", {"include": [name]})
            done = self.populace("serve", world, "--state", "state", "--listen", "127.0.0.1:0", "--for", 0)
            self.assertEqual((done.returncode, part.read_text()), (1, "{}"), name)
            part.unlink()

    def test_logs_can_be_json(self) -> None:
        self.demo("--log-format", "json")
        entries = [json.loads(line) for line in self.log().splitlines()]
        self.assertEqual({tuple(entry) for entry in entries}, {("time", "level", "message")})

    def test_a_failure_to_start_is_logged_as_json_too(self) -> None:
        done = self.populace("serve", "missing.json", "--log-format", "json", "--log-level", "off")
        self.assertEqual(done.returncode, 1)
        self.assertIn("missing.json", json.loads(done.stderr)["message"])

    def test_it_says_when_it_goes_on_from_stored_state(self) -> None:
        command = ("serve", self.world, "--listen", "127.0.0.1:0", "--for", 0)
        first = self.populace(*command)
        self.assertIn("populace.db, new", first.stdout)
        self.assertNotIn("stored state", first.stderr)
        self.write("game/world.json", {"populations": [{"name": "a"}, {"name": "b"}]})
        second = self.populace(*command)
        self.assertIn("delete it to start afresh", second.stdout)
        self.assertIn("2 added, 0 updated, 1 removed", second.stderr)

    def test_sighup_during_the_start_is_a_reload_after_it(self) -> None:
        token = self.folder / "token"
        os.mkfifo(token)
        process = subprocess.Popen([PROGRAM, "serve", self.world, "--listen", "127.0.0.1:0", "--token-file", token],
                                   cwd=self.folder, stdout=subprocess.DEVNULL,
                                   stderr=self.enterContext(open(self.folder / "log", "w")))
        self.addCleanup(lambda: (process.kill(), process.wait()))
        with open(token, "wb", buffering=0) as pipe:  # it opens once the program reads it
            process.send_signal(signal.SIGHUP)
            pipe.write(b"0123456789abcdef" * 4)
        self.eventually(lambda: process.poll() is not None or "reload" in self.log())
        self.assertIsNone(process.poll(), self.log())

    def test_wrong_usage_is_status_2(self) -> None:
        for flags in (["--listen", "7411"], ["--lifetime", "5m"], ["--threads", "0"],
                      ["--log-format", "xml"], ["--max-connections", "3"], ["--zones", "a"],
                      ["--state", ""], ["--cluster-listen", "127.0.0.1:0"],
                      ["--cluster-listen", "127.0.0.1:0", "--cluster-key", "k"]):
            self.assertEqual(self.populace("serve", "missing.json", *flags).returncode, 2, flags)

    def test_a_world_file_that_does_not_fit_the_state_is_a_failure(self) -> None:
        process = self.serve()
        self.command("add_spawner", definition={"name": "bears", "count": 100})
        process.terminate()
        process.wait()
        self.write("game/world.json", {"max_entities": 110, "populations": [wolves(count=20)]})
        done = self.populace("serve", self.world, "--listen", "127.0.0.1:0")
        self.assertEqual(done.returncode, 1)
        self.assertIn("does not fit the stored state", done.stderr)

    def test_it_is_not_ready_while_the_disk_is_full_and_then_goes_on(self) -> None:
        process = self.demo()
        unlimited = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (4096, unlimited[1]))
        waiting = self.connect()
        waiting.request("POST", "/v1/commands", '{"do": "set_flag", "flag": "kept"}')
        self.eventually(lambda: self.request("GET", "/readyz")[0] == 503)
        self.assertEqual(self.request("GET", "/healthz")[0], 200)
        self.assertEqual(self.refusal("set_flag", flag="refused")[0], 503)
        self.assertEqual(self.metrics()["populace_store_failing"], 1)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, unlimited)
        self.assertEqual(waiting.getresponse().status, 200)
        self.eventually(lambda: self.request("GET", "/readyz")[0] == 200)
        self.assertEqual(self.command("get_flags"), ["kept"])

from concurrent.futures import ThreadPoolExecutor

from serving import ServeCase, wolves


class Events(ServeCase):
    def test_a_new_reader_gets_what_happens_from_then_on(self) -> None:
        self.demo()
        stream = self.stream(headers={"Accept-Encoding": "gzip, br"})
        self.assertEqual(stream.getheader("Content-Type"), "text/event-stream")
        self.command("kill", spawner="wolves", count=1)
        event = self.next_event(stream)
        self.assertEqual((event["event"], event["entity"]), ("removed", 1))

    def test_a_new_reader_is_told_an_id_from_which_it_misses_nothing(self) -> None:
        self.demo()
        last = self.command("get_status")["last_event"]
        stream = self.stream("?events=removed")
        self.assertEqual([stream.readline(), stream.readline()], [f"id: {last}\n".encode(), b"\n"])
        stream.close()
        self.command("kill", spawner="wolves", count=1)
        self.assertEqual(self.next_event(self.stream("?events=removed", {"Last-Event-ID": str(last)}))["entity"], 1)

    def test_a_reader_resumes_through_a_crash_and_its_header_wins(self) -> None:
        process = self.demo()
        last = self.command("get_status")["last_event"]
        self.command("kill", spawner="wolves")
        process.kill()
        process.wait()
        self.serve()
        stream = self.stream("?after=0", {"Last-Event-ID": str(last)})
        self.assertEqual([self.next_event(stream)["seq"] - last for _ in range(3)], [1, 2, 3])

    def test_a_reader_too_far_behind_is_told_where_it_goes_on(self) -> None:
        self.write("game/world.json", {"kept_events": 1, "populations": [wolves()]})
        self.demo()
        last = self.command("get_status")["last_event"]
        stream = self.stream("?after=0")
        self.assertEqual(self.next_event(stream), {"event": "events_missed", "next": last})
        self.assertEqual(self.next_event(stream)["seq"], last)

    def test_a_reader_ahead_of_the_service_is_told_where_it_goes_on(self) -> None:
        self.demo()
        last = self.command("get_status")["last_event"]
        stream = self.stream(f"?after={2**64 - 1}")
        self.assertEqual(self.next_event(stream), {"event": "events_missed", "next": last + 1})
        self.command("set_flag", flag="war")
        self.assertEqual(self.next_event(stream)["seq"], last + 1)

    def test_readers_that_resume_while_events_come_each_get_them_once_and_in_order(self) -> None:
        self.demo()
        last = self.command("get_status")["last_event"] + 200
        with ThreadPoolExecutor(9) as pool:
            def read(after: int) -> list[int]:
                self.eventually(lambda: self.command("get_status")["last_event"] >= after + 20)
                stream = self.stream(f"?after={after}")
                return [self.next_event(stream)["seq"] for _ in range(after, last)]

            readers = {after: pool.submit(read, after) for after in range(0, 160, 20)}
            for number in range(200):
                self.command("set_flag", flag=f"flag{number}")
            for after, reader in readers.items():
                self.assertEqual(reader.result(), list(range(after + 1, last + 1)))
        self.eventually(lambda: self.metrics()["populace_queued_events"] == 0)

    def test_a_reader_picks_spawners_and_zones(self) -> None:
        self.write("game/world.json", {"populations": [
            wolves(), wolves(name="elk, old", count=1), wolves(name="bats", zone="dark cave", count=1)]})
        self.demo()
        self.eventually(lambda: self.alive("bats") == 1 and self.alive("elk, old") == 1)
        last = self.command("get_status")["last_event"]
        self.command("set_flag", flag="war")
        self.command("kill", spawner="wolves", count=1)
        self.command("set_flag", flag="torch", zone="dark cave")
        self.command("kill", spawner="bats")
        self.command("kill", spawner="elk, old")
        for query, expected in [
            ("spawner=bats", ["bats"]), ("spawner=2", ["elk, old"]), ("zone=forest", ["wolves", "elk, old"]),
            ("spawner=elk,+old&spawner=3", ["bats", "elk, old"]), ("zone=dark%20cave", ["torch", "bats"]),
            ("zone=dark+cave&events=removed", ["bats"]), ("zone=forest&spawner=bats&spawner=2", ["elk, old"]),
        ]:
            stream = self.stream(f"?after={last}&{query}")
            events = [self.next_event(stream) for _ in expected]
            self.assertEqual([event.get("name") or event["flag"] for event in events], expected, query)

    def test_a_bad_query_is_named(self) -> None:
        self.serve()
        for query, words in [("after=-1", "after: must be"), ("events=spawnd", "did you mean"),
                             ("afer=1", "not a known parameter")]:
            status, text = self.request("GET", "/v1/events?" + query)
            self.assertEqual(status, 400)
            self.assertIn(words, text)

    def test_streams_leave_room_for_commands_and_free_their_place(self) -> None:
        self.demo("--max-connections", 80)
        streams = [self.stream() for _ in range(21)]
        self.assertEqual([stream.status for stream in streams], [200] * 20 + [503])
        self.command("kill", spawner="wolves", count=1)
        self.assertEqual({self.next_event(stream)["entity"] for stream in streams[:20]}, {1})
        for stream in streams:
            stream.close()
        self.eventually(lambda: self.metrics()["populace_event_streams"] == 0)

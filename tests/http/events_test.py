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

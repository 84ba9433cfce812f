"""More jobs than fit, and more refusals than anybody wants to read."""

from serving import ServeCase, wolves


class Overload(ServeCase):
    def test_blocked_slots_push_no_event_out_and_are_all_counted(self) -> None:
        lake = [[90, -10], [110, -10], [110, 10], [90, 10]]
        self.write("game/world.json", {"kept_events": 5, "terrain": {"no_go": [lake]}, "populations": [wolves()]})
        service = self.demo()
        self.command("add_spawner", definition={"name": "drowned", "zone": "lake", "x": 100, "count": 200, "respawn_seconds": 0.001})
        self.eventually(lambda: self.metrics().get('populace_refusals_total{zone="lake"}', 0) >= 1000)
        self.assertLess(self.command("get_status")["last_event"], 200)
        service.kill()
        service.wait()

        self.write("game/world.json", {"kept_events": 5, "populations": [wolves()]})
        self.serve()
        stream = self.stream("?after=0")
        events = [self.next_event(stream) for _ in range(8)]
        self.assertEqual([event["event"] for event in events], ["spawned"] * 3 + ["placement_refused"] * 5)
        self.assertEqual(events[-1]["attempts"], events[-1]["count"])

    def test_jobs_must_fit_in_memory_and_a_start_can_drop_them(self) -> None:
        garrisons = [{"name": name, "amount": amount, "kinds": [{"kind": "rifle"}]} for name, amount in [("squad", 10), ("army", 1_000_000)]]
        self.write("game/world.json", {"max_memory_mb": 100, "garrisons": garrisons, "populations": [wolves()]})
        service = self.demo()
        status, message = self.refusal("enqueue_generation", garrison="army")
        self.assertEqual(status, 422)
        self.assertRegex(message, r"about \d+ MB .* `max_memory_mb` leaves only 99 MB")
        job = self.command("enqueue_generation", garrison="squad", zone="forest")
        self.eventually(lambda: len(self.command("list_entities")["entities"]) == 13)
        service.kill()
        service.wait()

        self.demo("--drop-jobs")
        self.assertIn("garrison jobs dropped: 1, with 2 groups", self.log())
        self.assertIsNone(self.command("get_job", job=job))
        self.assertEqual([one["name"] for one in self.command("list_spawners")["spawners"]], ["wolves"])
        self.assertEqual(self.command("enqueue_generation", garrison="squad"), job + 1)

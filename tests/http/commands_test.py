from serving import ServeCase, wolves


class Commands(ServeCase):
    def test_a_lone_error_has_the_status_of_its_code(self) -> None:
        self.write("game/world.json", {"max_entities": 10, "populations": [wolves()]})
        self.demo()
        for status, code, command in [
            (400, "invalid_argument", {"do": "add_spawner", "definition": {"count": -1}}),
            (400, "invalid_argument", {"do": "get_clock", "request_id": "x" * 1025}),
            (400, "invalid_argument", {"do": "kill", "spawner": "wolves", "count": -1}),
            (400, "invalid_argument", 7),
            (404, "not_found", {"do": "explain", "spawner": "bears"}),
            (404, "not_found", {"do": "kill", "spawner": "bears"}),
            (409, "inactive_instance", {"do": "add_spawner", "definition": {"instance": 4}}),
            (422, "limit_exceeded", {"do": "add_spawner", "definition": {"count": 8}}),
        ]:
            got, answer = self.post(command)
            self.assertEqual((got, answer["error"]["code"]), (status, code), command)
        self.assertIn('did you mean "reload"', self.refusal("relod")[1])

    def test_an_array_runs_in_order_and_goes_on_past_a_bad_command(self) -> None:
        self.demo()
        flags = [f"flag{n:03}" for n in range(600)]
        status, answers = self.post([*({"do": "set_flag", "flag": flag} for flag in flags),
                                     {"do": "nothing"}, {"do": "get_flags"}])
        self.assertEqual((status, answers[:600]), (200, [{"result": None}] * 600))
        self.assertEqual(answers[600]["error"]["code"], "invalid_argument")
        self.assertEqual(answers[601:], [{"result": flags}])
        self.assertEqual(self.post([]), (200, []))
        self.assertEqual(self.post([{"do": "get_clock"}] * 10_001)[0], 413)

    def test_a_repeated_request_id_gets_the_first_answer_even_after_a_crash(self) -> None:
        process = self.demo()
        first = self.command("add_spawner", definition={"count": 1}, request_id="a")
        process.kill()
        process.wait()
        self.demo()
        self.assertEqual(self.command("add_spawner", definition={"count": 1}, request_id="a"), first)
        self.assertGreater(self.command("add_spawner", definition={}, request_id="b"), first)

    def test_the_demo_kills_the_oldest_that_is_left_and_only_once_for_a_request_id(self) -> None:
        self.demo()
        kill = {"do": "kill", "spawner": "wolves", "count": 1, "request_id": "k"}
        answers = self.post([{"do": "remove_entity", "entity": 1}, kill, kill,
                             {"do": "list_entities"}])[1]
        self.assertEqual([one["entity"] for one in answers[3]["result"]["entities"]], [3])

    def test_a_changed_entity_comes_back_as_it_was_left(self) -> None:
        process = self.demo()
        self.command("change", spawner="wolves", x=77, state={"hp": 4})
        last = self.command("get_status")["last_event"]
        process.terminate()
        process.wait()
        self.demo()
        stream = self.stream(f"?after={last}&events=spawned")
        back = [self.next_event(stream) for _ in range(3)]
        self.assertEqual([e["state"] for e in back if e["x"] == 77], [{"hp": 4}])

    def test_the_demos_entities_die_of_age(self) -> None:
        self.serve("--demo", "--lifetime", "0.01")
        self.assertTrue(self.next_event(self.stream("?after=0&events=removed"))["defeated"])

    def test_kill_needs_the_demo(self) -> None:
        self.serve()
        self.assertEqual(self.refusal("kill", spawner="wolves"),
                         (400, "kill is for the built-in world, which needs --demo"))

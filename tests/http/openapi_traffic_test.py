"""Every command, result, event and world message, as the service really takes and gives it, fits docs/openapi.json."""

import json
from typing import Any

from jsonschema import Draft202012Validator
from serving import ROOT, ServeCase, wolves

DOCUMENT = json.loads((ROOT / "docs/openapi.json").read_text())
SCHEMAS = DOCUMENT["components"]["schemas"]


def closed(schema: Any) -> Any:
    """The file lets answers have more fields, for later versions. This version must have none."""
    if isinstance(schema, list):
        return [closed(entry) for entry in schema]
    if not isinstance(schema, dict):
        return schema
    return {**({"additionalProperties": False} if "properties" in schema else {}),
            **{key: closed(value) for key, value in schema.items()}}


COMPONENTS = closed(DOCUMENT["components"])
GUARD = {"name": "guard", "amount": {"min": 2, "nominal": 3}, "radius": 300, "kinds": [{"kind": "pike", "max": 9}],
         "extras": [{"kind": "cart"}], "spacing": {"units": 1}, "respawn": {"days": 1}, "seed": "18446744073709551615"}
WORLD = {
    "schedules": [{"flag": "weekend", "days": ["sat"]}],
    "terrain": {"towns": [{"name": "Ashby", "x": 0, "z": 0, "radius": 200}]},
    "zones": [{"name": "west", "side": "red", "polygon": [[-900, -900], [900, -900], [900, 900], [-900, 900]]},
              {"name": "sea", "terrain": {"no_go": [[[-900, -900], [900, -900], [900, 900], [-900, 900]]]}}],
    "populations": [wolves(history=9, appearance={"fur": "grey"}, tags=["beast"], lifetime_seconds=3600)]}


def validator(schema: Any) -> Draft202012Validator:
    return Draft202012Validator({**schema, "components": COMPONENTS})


def named(name: str) -> Any:
    return {"$ref": f"#/components/schemas/{name}"}


def tags(choice: str) -> set[str]:
    return set(SCHEMAS[choice]["discriminator"]["mapping"])


class Traffic(ServeCase):
    def setUp(self) -> None:
        super().setUp()
        self.write("game/world.json", WORLD)
        self.seen: set[str] = set()

    def post(self, body: Any, path: str = "/v1/commands") -> tuple[int, Any]:
        route = DOCUMENT["paths"][path]["post"]
        validator(route["requestBody"]["content"]["application/json"]["schema"]).validate(body)
        status, answer = super().post(body, path)
        documented = route["responses"][str(status)] if status < 400 else COMPONENTS["responses"]["Error"]
        validator(documented["content"]["application/json"]["schema"]).validate(answer)
        return status, answer

    def command(self, do: str, **fields: Any) -> Any:
        result = super().command(do, **fields)
        validator(SCHEMAS["Results"]["properties"][do]).validate(result)
        self.seen.add(do)
        return result

    def until(self, *names: str) -> Any:
        """Reads on until each of these events has come, and answers the last."""
        wanted = set(names)
        while wanted:
            event = self.next_event(self.events)
            validator(named("StreamData")).validate(event)
            self.seen.add(event["event"])
            wanted.discard(event["event"])
        return event

    def play_spawners(self) -> None:
        run = self.command
        run("change", spawner="wolves", x=1.5, state={"hp": [4]})
        run("update_entity", entity="2", facing=90, state=None)
        run("kill", spawner="wolves", count=1, by="ann")
        run("release_entity", entity=2)
        run("despawn_entity", entity=3)
        self.until("removed", "released", "despawned")
        run("remove_entity", entity=77, defeated=False, seconds_ago=2, request_id="once")
        run("spawn_now", tag="beast")
        wolf = self.until("spawned")
        self.assertEqual([run("try_get_spawner_of", entity=one) for one in (wolf["entity"], 999)], [1, None])
        self.assertTrue(run("get_history", spawner=1) and run("list_entities", limit=1)["entities"])
        run("pause_spawners", zone="forest", despawn=False)
        run("resume_spawners", spawner="wolves")
        run("set_respawn_rate", rate=0.5, for_seconds=60)
        run("reset_spawner", spawner="wolves")
        run("set_cap", cap="few", max=2)
        run("add_spawner", definition={
            "name": "fish", "zone": "sea", "polygon": [[0, 0], {"x": 9, "z": 0}, [0, 9]], "cap": "few", "respawn": "never",
            "kinds": [{"kind": "cod", "appearance": 1}], "scale_by_players": {"above": 5}, "on_close": "keep"})
        self.until("placement_refused")
        run("add_spawner", definition={"name": "ghost", "when": {"player_flags": ["seer"]}, "proximity": {"load": 50},
                                       "points": [{"x": 1, "kinds": [{"kind": "shade"}]}], "respawn": {"game_hours": 1}})
        for player, event in (("ann", "spawned"), ("bo", "audience_changed")):
            run("move_player", player=player)
            run("set_flag", flag="seer", player=player)
            self.until("flag_changed", event)
        self.assertEqual(run("get_flags", player="bo"), ["seer"])
        run("remove_player", player="bo")
        for name in ("wolves", "fish", "ghost"):  # what is answered can be posted
            run("add_spawner", definition=run("get_spawner", spawner=name)["definition"])
            run("explain", spawner=name)
        run("remove_spawner", spawner="fish")
        run("activate_instance", zone="crypt", instance=4)
        run("set_flag", flag="lit", zone="crypt", instance="4")
        run("deactivate_instance", zone="crypt", instance=4, keep_seconds=9)

    def play_waves(self) -> None:
        run = self.command
        run("start_spawn_set", definition={"name": "rush", "total": 2})
        run("cancel_spawn_set", set="rush", despawn=True)
        run("add_encounter", definition={"name": "raid", "waves": [{"total": 0}]})
        self.until("wave_started", "spawn_set_cleared", "encounter_cleared")
        run("add_encounter", definition={"name": "siege", "when": {"unless": ["peace"]}, "waves": [{"kind": "orc"}]})
        self.until("wave_started")
        run("set_flag", flag="peace")
        self.until("encounter_failed")
        run("remove_encounter", encounter="raid")

    def play_a_boss(self) -> None:
        run = self.command
        run("set_anchor", anchor="tree", entity=9000)
        run("add_boss", definition={"name": "worm", "respawn_days": 1, "lairs": [{"name": "root", "anchor": "tree"}]})
        run("advance_boss", boss="worm")
        self.until("boss_buried")
        run("get_boss", boss="worm")
        run("release_boss", boss="worm")
        self.eventually(lambda: run("get_boss", boss="worm")["entity"])
        run("kill", spawner="worm")
        self.until("boss_defeated")
        run("raise_boss_power", boss="worm")
        run("remove_boss", boss="worm")
        run("set_speed", speed=0)
        run("set_time", time="13:00")
        run("skip_time", game_hours=24)
        self.until("day_started", "phase_changed")

    def play_garrisons(self) -> None:
        run = self.command
        run("add_garrison", definition=GUARD)
        job = run("enqueue_generation", garrison="guard", zone="west", side="red", auto_spawn=False, radius={"nominal": 200})
        self.until("job_started", "job_completed")
        self.assertTrue(run("get_job", job=job)["groups"] and run("spawn_job", job=job) and run("despawn_job", job=job))
        failed = run("enqueue_generation", garrison="guard", zone="sea")
        self.until("job_failed")
        self.assertTrue(run("get_job", job=failed)["error"] and run("get_job", job=999) is None)
        self.assertTrue(run("get_towns") and run("spawn_towns_zone", zone="west", chance=1))
        run("spawn_towns_all_zones", chance=0)
        run("spawn_towns_circle", zone="west", radius=5, chance=0)
        run("add_garrison", definition={**GUARD, "name": "host", "amount": 50_000, "radius": 9000, "kinds": [{"kind": "pike"}]})
        self.eventually(lambda: run("cancel_job", job=run("enqueue_generation", garrison="host", auto_spawn=False)))
        self.until("job_cancelled")

    def test_commands_results_and_events(self) -> None:
        self.demo()
        self.events = self.stream("?after=0")
        self.play_spawners()
        self.play_waves()
        self.play_a_boss()
        for query in ("get_clock", "get_schedules", "get_status", "list_spawners", "reload"):
            self.assertTrue(self.command(query))
        self.command("apply_world", populations=[wolves()], bosses=[], garrisons=[GUARD], caps={"few": 1},
                     schedules=WORLD["schedules"], dry_run=True)
        answers = self.post([{"do": "drain_node"}, {"do": "get_clock"}])[1]
        self.assertEqual([list(answer) for answer in answers], [["error"], ["result"]])
        self.assertEqual(self.refusal("explain", spawner="nobody")[0], 404)
        self.play_garrisons()
        self.assertEqual((tags("Command") | tags("Event")) - self.seen, {"drain_node"})  # which needs a cluster
        self.events = self.stream("?after=999999")
        self.until("events_missed")

    def test_a_worlds_messages(self) -> None:
        self.serve()

        def route(name: str, **body: Any) -> Any:
            status, answer = self.post(body, "/v1/world/" + name)
            self.assertLess(status, 300, answer)
            return answer

        def polled(do: str, count: int = 1) -> list[Any]:
            while sum(message["do"] == do for message in inbox) < count:
                inbox.extend(route("poll", session=session, wait_seconds=5)["messages"])
            return [message for message in inbox if message["do"] == do]

        inbox: list[Any] = []
        session = route("connect", zones=["forest"])["session"]
        request = polled("attach")[0]["request"]
        stamp = {"session": session, "incarnation": "18446744073709551615", "epoch": request["epoch"]}
        route("attach", **stamp, protocol=1, request=request, live=[], parts=2, players=[{"player": "ann", "zone": "forest"}])
        route("attach", **stamp, protocol=1, request=request, live=[], parts=2, part=2, instances=[{"zone": "forest", "instance": 2}])
        first, second, third = ({"ticket": order["ticket"]} for order in polled("spawn", 3)[:3])
        notices = [{"do": "confirm", **first, "entity": 1, "adjusted": {"x": 1}}, {"do": "confirm", **second, "entity": "2"},
                   {"do": "decline", **third}, {"do": "update_entity", **first, "entity": 1, "state": {"hp": 1}},
                   {"do": "remove_entity", **second, "entity": 2, "by": None}, {"do": "recalled", **first}]
        route("report", **stamp, notices=notices[:-1])
        polled("forget_removal")
        self.command("remove_spawner", spawner="wolves")
        polled("recall")
        route("report", **stamp, notices=notices[-1:])
        polled("forget_owner")
        route("attach", **stamp, protocol=1, request=request, live=[{**first, "entity": 1}], removals=[{**second, "entity": 2}])
        route("connect")
        polled("detach")
        self.assertEqual({message["do"] for message in inbox}, tags("Message"))
        self.assertEqual({notice["do"] for notice in notices}, tags("Notice"))

    def test_the_schemas_refuse_what_the_service_refuses(self) -> None:
        self.serve()
        bad = [{}, {"do": "explain"}, {"do": "explain", "spawner": None}, {"do": "explain", "spawner": 1.5},
               {"do": "get_clock", "zone": "a"}, {"do": "get_clock", "request_id": "x" * 1025}, {"do": "get_job", "job": "1a"},
               {"do": "add_spawner", "definition": {"count": -1}}, {"do": "add_spawner", "definition": {"preset": "a"}},
               {"do": "add_spawner", "definition": {"on_close": "stay"}}, {"do": "remove_entity", "entity": 1, "by": "x" * 257}]
        for command in bad:
            self.assertFalse(validator(named("Command")).is_valid(command), command)
            self.assertEqual(super().post(command)[0], 400, command)

    def test_a_commands_bounds_are_the_services(self) -> None:
        self.serve()
        examples = {"flag": "f", "cap": "c", "zone": "west", "instance": 1, "entity": 1, "radius": 1, "rate": 1}
        cases = []
        for do, reference in SCHEMAS["Command"]["discriminator"]["mapping"].items():
            schema = SCHEMAS[reference.split("/")[-1]]
            for name, field in schema["properties"].items():
                for keyword, inside, outside in ("minimum", 0, -1), ("exclusiveMinimum", 1, 0), ("maximum", 0, 1):
                    if keyword in field:
                        command = {**{other: examples.get(other) for other in schema["required"]}, "do": do}
                        cases += [({**command, name: field[keyword] + step}, name, step == outside) for step in (inside, outside)]
        self.assertGreater(len(cases), 40)
        for (command, name, is_outside), answer in zip(cases, super().post([case[0] for case in cases])[1]):
            self.assertEqual(f"{name}: must be" in json.dumps(answer), is_outside, (command, answer))

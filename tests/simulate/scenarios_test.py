"""Repeats, `expect`, and what is refused before anything runs."""

from simulating import SimulateCase, at, world_of

WORLD = world_of({"name": "veins", "zone": "mine", "kind": "ore", "count": 4, "tags": ["loot"], "respawn_seconds": 100},
                 encounters=[{"name": "raid", "waves": [{"total": 2}, {"total": 3}]}])


class Repeats(SimulateCase):
    def test_they_include_until_and_keep_the_files_order(self) -> None:
        self.play(WORLD, [at(20, "get_flags"), at(0, "get_clock", every=10, until=20), at(5, "get_status", every="0.25m")], "--for", 40)
        self.assertEqual(self.events("reply", "t", "do"), [
            (0, "get_clock"), (5, "get_status"), (10, "get_clock"), (20, "get_flags"), (20, "get_clock"), (20, "get_status"),
            (35, "get_status")])

    def test_they_do_not_lengthen_the_run(self) -> None:
        summary = self.play(WORLD, [at(0, "get_clock", every=10, until=500), at(25, "get_flags")])
        self.assertEqual((summary["t"], summary["commands_not_run"], self.events("reply", "t")), (25, 0, [0, 10, 20, 25]))

    def test_one_that_always_fails_is_listed_within_bounds(self) -> None:
        summary = self.summary(WORLD, [at(0, "explain", spawner="x", every=1), at(1200, "kill", spawner="y")])
        self.assertEqual((len(summary["failed_commands"]), summary["unlisted_failures"]), (1001, 201))
        self.assertEqual(summary["failed_commands"][-1]["command"], "kill")

    def test_an_operators_commands_are_played(self) -> None:
        self.play({**WORLD, "caps": {"c": 1}}, [
            at(1, "kill", spawner="veins", count=1), at(2, "spawn_now", tag="loot"), at(2, "expect", kind="ore", alive=4),
            at(3, "pause_spawners", zone="mine", despawn=True), at(3, "expect", kind="ore", alive=0),
            at(4, "resume_spawners", spawner="veins"), at(5, "set_respawn_rate", rate=10), at(5, "kill", spawner="veins"),
            at(14, "expect", kind="ore", alive=0), at(15, "expect", kind="ore", alive=4),
            at(16, "despawn_entity", entity=5), at(16, "set_cap", cap="c", max=5), at(16, "get_schedules"),
            at(16, "get_spawner", spawner="veins"), at(16, "get_history", spawner="veins"),
            at(17, "remove_encounter", encounter="raid"), at(17, "expect", spawner="raid", alive=0),
            at(18, "add_encounter", definition={"name": "siege", "waves": [{"total": 7}]}),
            at(18, "expect", spawner="siege", alive=7)])


class Expect(SimulateCase):
    def test_by_spawner_kind_tag_wave_and_encounter(self) -> None:
        summary = self.play(WORLD, [
            at(1, "kill", spawner="veins", count=1), at(1, "kill", spawner="raid"),
            at(1, "expect", spawner="veins", alive=3), at(1, "expect", kind="ore", alive={"min": 3}),
            at(1, "expect", tag="loot", alive={"min": 2, "max": 3}), at(1, "expect", spawner="raid/1", alive={"max": 0}),
            at(1, "expect", spawner="raid", alive=3)])
        self.assertEqual((summary["expectations"], summary["failed_expectations"]), (5, []))

    def test_a_failure_is_listed_and_the_run_goes_on(self) -> None:
        scenario = [at(0, "expect", kind="ore", alive={"min": 4}, every=60), at(50, "kill", spawner="veins", count=1)]
        summary = self.summary(WORLD, scenario, "--for", 200, "--csv", "table.csv", status=1)
        self.assertEqual([(failure["t"], failure["found"]) for failure in summary["failed_expectations"]], [(60, 3), (120, 3)])
        self.assertEqual(summary["by_zone"]["mine"]["alive"], 4)
        self.assertTrue((self.folder / "table.csv").exists())
        self.assertIn('2 of 4 expectations did not hold:\n  [0] expect at 1m: wanted at least 4 alive of the kind "ore", but found 3\n',
                      self.simulate(WORLD, scenario, "--for", 200, status=1).stdout)


class Refusals(SimulateCase):
    """Each run would take for ever, were it to begin."""

    def refusal(self, status: int, scenario, *options) -> str:
        done = self.simulate(WORLD, scenario, "--for", "3650d", "--lifetime", 1, *options, status=status)
        self.assertEqual(done.stdout, "")
        return done.stderr

    def test_options(self) -> None:
        self.write("broken.json", world_of({"count": -1}))
        for status, cause, *options in (
                (2, "--by", "--by", "zone"), (2, "from 1 to 10000", "--seeds", 0), (2, "from 1 to 10000", "--seeds", "1e3"),
                (2, "--events", "--seeds", 2, "--events", "e"), (2, "--report", "--compare", "world.json", "--report", "r"),
                (2, "at least 2", "--compare", "world.json", "--seeds", 1), (2, "needs --seeds", "--threads", 2),
                (2, "needs a file", "--csv", "-"), (1, "shorter than the run", "--skip", "3650d"),
                (1, "the last seed", "--seed", 2**64 - 1, "--seeds", 2), (1, "missing.json", "--compare", "missing.json"),
                (1, "broken.json: populations[0].count", "--compare", "broken.json"), (1, "world.json", "--csv", "world.json"),
                (1, "table.csv", "--csv", "world.json/table.csv"), (1, "same", "--csv", "same", "--report", "same"),
                (1, "game/world.json", "--compare", "game/world.json", "--csv", "game/world.json")):
            with self.subTest(options):
                self.assertIn(cause, self.refusal(status, [], *options).split("\n\n")[0])

    def test_steps_and_all_at_once(self) -> None:
        steps = {
            "every: must be above 0": at(0, "get_clock", every=0),
            "every: ": at(0, "get_clock", every="often"),
            "until: needs every": at(0, "get_clock", until=5),
            "until: must not be before at": at(9, "get_clock", every=1, until=5),
            "name: ": at(0, "hunt", players=1),
            "players: ": at(0, "hunt", name="h", players=100_001),
            "speed: ": at(0, "hunt", name="h", speed=0),
            "kill_seconds: ": at(0, "hunt", name="h", kill_seconds=-1),
            "kinds: ": at(0, "hunt", name="h", kinds="ore"),
            "alive: is required": at(0, "expect", kind="ore"),
            "alive: needs min or max": at(0, "expect", kind="ore", alive={}),
            "alive.max: ": at(0, "expect", kind="ore", alive={"min": 2, "max": 1}),
            "spawner: give exactly one": at(0, "expect", kind="ore", tag="loot", alive=1)}
        errors = self.refusal(1, list(steps.values()))
        for index, cause in enumerate(steps):
            self.assertIn(f"scenario.json: [{index}].{cause}", errors)

    def test_what_shows_only_beside_the_world(self) -> None:
        self.assertIn('did you mean "veins"', self.refusal(1, [at(0, "expect", spawner="viens", alive=0)]))
        self.assertIn("the limit is 100,000,000", self.refusal(1, [at(0, "get_clock", every=1)]))

    def test_warnings(self) -> None:
        warnings = self.simulate(WORLD, [at(0, "hunt", name="h", zone="mien", kinds=["oar"], tag="lot")]).stderr
        for part in ('[0].zone: warning: nothing spawns in the zone "mien"', '[0].kinds: warning: nothing has the kind "oar"',
                     'did you mean "loot"', "--for makes it longer"):
            self.assertIn(part, warnings)

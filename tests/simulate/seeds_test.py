"""`--seeds` and `--compare`."""

import os
import pty
import statistics
import subprocess

from serving import PROGRAM
from simulating import SimulateCase, at, world_of

STAG = {"name": "stag", "kind": "stag", "respawn_seconds": 180}


def herds(**delays: float):
    return world_of(*({"name": name, "kind": name, "count": 5, "respawn_seconds": delay} for name, delay in delays.items()))


class Seeds(SimulateCase):
    def test_one_slot_with_an_exponential_lifetime(self) -> None:
        """It lives a minute on average and waits three, so it is there a quarter of the time."""
        row = self.summary(world_of(STAG), [], "--for", "5h", "--skip", "20m", "--lifetime", 60, "--seeds", 10)["by_kind"]["stag"]
        for column, exact in {"uptime": 0.25, "mean_alive": 0.25, "defeated_per_hour": 15, "longest_gap": 180}.items():
            self.assertTrue(0.85 * exact < row[column]["low"] <= exact <= row[column]["high"] < 1.15 * exact, (column, row))

    def test_the_interval_is_students_over_the_single_runs(self) -> None:
        arguments = world_of(STAG), [], "--for", "1h", "--lifetime", 60, "--by", "spawner"
        runs = [self.summary(*arguments, "--seed", seed)["by_spawner"]["stag"]["uptime"] for seed in (7, 8, 9, 10)]
        mean, margin = statistics.mean(runs), 3.182446305 * statistics.stdev(runs) / 2
        self.assert_has(self.summary(*arguments, "--seed", 7, "--seeds", 4)["by_spawner"]["stag"]["uptime"],
                        mean=mean, low=mean - margin, high=mean + margin)

    def test_one_seed_has_no_interval(self) -> None:
        summary = self.summary(world_of(STAG), [], "--seeds", 1, "--csv", "table.csv")
        self.assertEqual(summary["by_kind"]["stag"]["uptime"], {"mean": 1, "low": None, "high": None})
        headings, row = (self.folder / "table.csv").read_text().splitlines()
        self.assertEqual((headings.split(",")[:4], row.split(",")[:4]),
                         (["kind", "spawned_mean", "spawned_low", "spawned_high"], ['"stag"', "1", "", ""]))

    def test_the_number_of_threads_changes_nothing(self) -> None:
        arguments = (world_of({**STAG, "count": 3, "radius": 50}), [at(0, "hunt", name="h", players=2), at(400, "expect", kind="stag", alive=9)],
                     "--for", "10m", "--lifetime", 60, "--seeds", 7, "--json")
        outputs = {self.simulate(*arguments, "--threads", threads, status=1).stdout for threads in (1, 2, 7)}
        self.assertEqual(len(outputs), 1)

    def test_a_failed_expectation_names_its_seeds(self) -> None:
        arguments = world_of({**STAG, "chance": 0.5}), [at(1, "expect", kind="stag", alive=1)]
        failing = [seed for seed in range(1, 7) if self.summary(arguments[0], [], "--for", 1, "--seed", seed)["alive"] == 0]
        failures = self.summary(*arguments, "--seeds", 6, status=1)["failed_expectations"]
        self.assertEqual([failure["seed"] for failure in failures], failing)

    def test_a_terminal_shows_progress_across_the_seeds(self) -> None:
        terminal, its_end = pty.openpty()
        with subprocess.Popen([PROGRAM, "simulate", self.write("world.json", world_of(STAG)), "--for", "3650d",
                               "--lifetime", "1", "--seeds", "1000"], stdout=subprocess.DEVNULL, stderr=its_end) as process:
            os.close(its_end)
            with open(terminal, "rb", buffering=0) as screen:
                shown = screen.read(200)
            process.kill()
        self.assertRegex(shown, rb"Simulating: +\d+%, [\d,]+ of 1,000 runs")


class Compare(SimulateCase):
    def compare(self, before, after, *options, scenario=()):
        return self.summary(before, list(scenario), "--compare", self.write("after.json", after), *options)

    def test_a_world_is_like_its_copy_whatever_its_seed_and_order(self) -> None:
        result = self.compare(herds(a=30, b=60), {**herds(b=60, a=30), "seed": 99}, "--for", "5m", "--lifetime", 60)
        self.assertEqual((result["changed"], result["unchanged"], result["seeds"]), ([], 2, 10))

    def test_the_largest_change_comes_first(self) -> None:
        result = self.compare(herds(a=30, b=30, c=30), herds(a=30, b=90, c=600), "--for", "10m", "--lifetime", 30)
        changed = result["changed"]
        self.assertEqual(({figure["name"] for figure in changed}, result["unchanged"]), ({"b", "c"}, 1))
        shares = [abs(figure["after"] - figure["before"]) / figure["before"] for figure in changed]
        self.assertEqual(shares, sorted(shares, reverse=True))
        for figure in changed:
            self.assertEqual([side["by_kind"][figure["name"]][figure["column"]]["mean"] for side in (result, result["other"])],
                             [figure["before"], figure["after"]])

    def test_rows_that_come_and_go_with_no_noise_at_all(self) -> None:
        changed = self.compare(herds(a=30, b=30), herds(a=30, c=30), "--seeds", 2, "--csv", "changes.csv")["changed"]
        self.assertEqual([figure for figure in changed if figure["column"] == "mean_alive"], [
            {"name": "c", "column": "mean_alive", "before": 0, "after": 5},
            {"name": "b", "column": "mean_alive", "before": 5, "after": 0}])
        self.assertIn('\n"c",mean_alive,0,5\n', (self.folder / "changes.csv").read_text())

    def test_people_are_told_how_many_did_not_change(self) -> None:
        after = self.write("after.json", world_of({**STAG, "count": 2}, {"name": "hind"}))
        text = self.simulate(world_of(STAG, {"name": "hind"}), [], "--compare", after, "--by", "spawner").stdout
        self.assertEqual(text.splitlines()[2:], ["spawner  column            before  after   change",
                                                 "stag     spawned_per_hour       1      2  +100.0%",
                                                 "stag     mean_alive             1      2  +100.0%",
                                                 "", "1 spawner did not differ beyond noise."])

    def test_other_luck_is_no_change(self) -> None:
        """A spawner's name seeds its luck, so every row of the two worlds differs by chance."""
        def named(prefix: str):
            return world_of(*({"name": f"{prefix}{n}", "kind": f"k{n}", "respawn_seconds": 60} for n in range(20)))

        result = self.compare(named("a"), named("b"), "--for", "10m", "--lifetime", 60)
        self.assertNotEqual(result["by_kind"]["k0"], result["other"]["by_kind"]["k0"])
        self.assertEqual(result["changed"], [])

"""Runs `populace simulate` on a world and a scenario that a test gives."""

import json
from typing import Any

from serving import ServeCase


def at(time: float | str, do: str, **fields: Any) -> dict[str, Any]:
    return {"at": time, "do": do, **fields}


def world_of(*populations: dict[str, Any], **fields: Any) -> dict[str, Any]:
    return {"populations": list(populations), **fields}


class SimulateCase(ServeCase):
    def simulate(self, world: Any, scenario: list[Any], *options: Any, status: int = 0, **how: Any) -> Any:
        done = self.populace("simulate", self.write("world.json", world),
                             "--scenario", self.write("scenario.json", scenario), *options, **how)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def summary(self, *arguments: Any, status: int = 0) -> Any:
        return json.loads(self.simulate(*arguments, "--json", status=status).stdout)

    def play(self, *arguments: Any) -> Any:
        """As `summary`, but no command may fail, and `events` can be asked afterwards."""
        summary = self.summary(*arguments, "--events", "events.jsonl")
        self.assertEqual(summary["failed_commands"], [])
        return summary

    def events(self, event: str, *fields: str) -> list[Any]:
        lines = map(json.loads, (self.folder / "events.jsonl").read_text().splitlines())
        rows = [tuple(line.get(field) for field in fields) for line in lines if line["event"] == event]
        return [row[0] for row in rows] if len(fields) == 1 else rows

    def assert_has(self, row: dict[str, Any], **figures: float) -> None:
        for column, figure in figures.items():
            self.assertAlmostEqual(row[column], figure, msg=column)

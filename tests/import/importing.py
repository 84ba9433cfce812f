"""What the tests of importers share. They run the program, and read what it wrote."""

import json
from typing import Any

from serving import ServeCase


class ImportCase(ServeCase):
    format: str

    def put(self, name: str, content: Any) -> str:
        if isinstance(content, bytes):
            self.write(name, "").write_bytes(content)
        else:
            self.write(name, content)
        return name

    def imported(self, *arguments: Any) -> dict[str, Any]:
        """The world. The report is in `self.report`."""
        done = self.populace("import", self.format, *arguments, "--output", "out/world.json")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.report = done.stderr
        return json.loads((self.folder / "out/world.json").read_text())

    def refused(self, *arguments: Any) -> str:
        done = self.populace("import", self.format, *arguments, "--output", "refused/world.json")
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertFalse((self.folder / "refused").exists())
        return done.stderr

    def assert_counted(self, count: int, what: str) -> None:
        self.assertIn(f" {count}  {what}", self.report)

    def spawned(self, *options: Any, world: str = "out/world.json") -> list[dict[str, Any]]:
        done = self.populace("simulate", world, "--events", "-", *options)
        self.assertEqual(done.returncode, 0, done.stderr)
        return [event for event in map(json.loads, done.stdout.splitlines()) if event["event"] == "spawned"]

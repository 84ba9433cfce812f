"""The examples in README.md and docs/ work. The certificates' recipe is run in tests/cluster."""

import json
import os
import re
import subprocess
from pathlib import Path

from pages import PAGES, blocks
from serving import PATIENCE, PROGRAM, ROOT, ServeCase


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def squeezed(code: str) -> str:
    return re.sub(r"\s+", "", code)


class Manual(ServeCase):
    def shell(self, script: str, folder: Path) -> str:
        path = f"{Path(PROGRAM).parent}:{os.environ['PATH']}"
        done = subprocess.run(["sh", "-ec", script], cwd=folder, env={**os.environ, "PATH": path},
                              text=True, capture_output=True, timeout=4 * PATIENCE)
        self.assertEqual(done.returncode, 0, script + done.stderr)
        return done.stdout

    def follow(self, page: str) -> None:
        """Writes the files that a page names in their first line, runs its commands, and finds its outputs."""
        output = ""
        for language, text in blocks(ROOT / page, "jsonc", "sh", "text"):
            if language == "jsonc":
                self.write(text.split()[1], text)
            elif language == "sh":
                output = self.shell(text, self.folder)
            else:
                self.assertIn(text, output)

    def test_the_first_world_goes_as_it_is_told(self) -> None:
        self.follow("docs/first-world.md")
        self.assertTrue((self.folder / "populace.db").exists())

    def test_a_designers_questions_get_the_answers_shown(self) -> None:
        self.follow("docs/balancing.md")

    def test_the_readmes_commands_run(self) -> None:
        (self.folder / "config").symlink_to(ROOT / "config")
        (self.folder / "build").mkdir()
        commands = re.findall(r"^scripts/run ([^#\n]*)", PAGES[0].read_text(), re.MULTILINE)
        self.assertEqual(len(commands), 2)
        for command in commands:
            self.shell(f"populace {command}" + " --listen 127.0.0.1:0 --for 1s" * command.startswith("serve"),
                       self.folder)

    def test_every_world_definition_and_scenario_is_taken(self) -> None:
        for page in PAGES:
            self.write("game/world.json", {"populations": [{"name": "wolves", "count": 5}]})
            for _, text in blocks(page, "json", "jsonc"):
                with self.subTest(page=page.name, text=text):
                    self.take(text, json.JSONDecoder().raw_decode(re.sub(r"//.*", "", text).strip())[0])

    def take(self, text: str, value) -> None:
        if isinstance(value, list):
            done = self.populace("simulate", self.world, "--scenario", self.write("scenario.json", text), "--json")
            self.assertEqual(done.returncode, 0, done.stderr)
            self.assertEqual(json.loads(done.stdout)["failed_commands"], [])
        elif not value.keys() & {"event", "valid", "reasons"}:  # which are answers
            field = "bosses" if "lairs" in value else "populations"
            self.write("game/world.json", {field: [value]} if "name" in value else text)
            done = self.populace("check", self.world, "--strict")
            self.assertEqual(done.returncode, 0, done.stderr)

    def test_only_a_schedule_outside_utc_needs_zone_files(self) -> None:
        apply = {"at": 1, "do": "apply_world", "populations": [], "bosses": [], "garrisons": [],
                 "schedules": [{"flag": "weekend", "days": ["sat", "sun"]}]}
        done = self.populace("simulate", self.write("game/world.json", {"time_zone": "Asia/Tokyo"}), "--json",
                             "--scenario", self.write("scenario.json", [apply, {**apply, "time_zone": "UTC"}]),
                             env={**os.environ, "TZDIR": str(self.folder / "nothing")})
        self.assertEqual(done.returncode, 0, done.stderr)
        [failed] = json.loads(done.stdout)["failed_commands"]
        self.assertEqual(failed["index"], 0)
        self.assertIn("install tzdata", str(failed["error"]))

    def test_all_code_is_taken_from_the_examples(self) -> None:
        sources = squeezed("".join(file.read_text() for pattern in ("*.cpp", "*.c", "*.cs", "*.lua", "CMakeLists.txt")
                                   for file in (ROOT / "examples").rglob(pattern)))
        for page in PAGES:
            for _, text in blocks(page, "cpp", "c", "csharp", "lua", "cmake"):
                for part in re.split(r"(?://|#|--) \.\.\.", text):
                    self.assertTrue(squeezed(part) in sources, f"{page.name}: {part}")

    def test_every_command_and_event_is_named(self) -> None:
        headers = ROOT / "messages/include/populace"
        code = "".join(file.read_text() for file in (headers / "events.hpp", *(headers / "commands").iterdir()))
        names = set(re.findall(r'string_view tag = "(\w+)"', code))
        self.assertLessEqual({"add_spawner", "spawned"}, names)
        named = re.findall(r"`(\w+)", "".join(page.read_text() for page in PAGES))
        self.assertEqual(names - set(named), set())

    def test_every_link_leads_somewhere(self) -> None:
        for page in PAGES:
            for file, anchor in re.findall(r"\]\((?!http)([^)# ]*)#?([^) ]*)\)", page.read_text()):
                target = page.parent / file if file else page
                self.assertTrue(target.exists() and (not anchor or anchor in anchors(target)),
                                f"{page.name}: {file}#{anchor}")

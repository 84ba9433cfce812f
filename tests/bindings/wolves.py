"""The story that the example games in C, C# and Lua all tell."""

import os
import re
import subprocess
from pathlib import Path
from typing import Any

from serving import PATIENCE, PROGRAM, ROOT, ServeCase

BUILD = Path(PROGRAM).parent
HEADER = (ROOT / "src/c/include/populace/populace.h").read_text()
FUNCTIONS = set(re.findall(r"^POPULACE_API .*?(\w+)\(", HEADER, re.MULTILINE))


class WolvesCase(ServeCase):
    def run_program(self, *command: Any) -> subprocess.CompletedProcess[str]:
        paths = {"LD_LIBRARY_PATH": str(BUILD), "LUA_PATH": f"{ROOT}/src/bindings/lua/?.lua;;"}
        return subprocess.run(command, cwd=self.folder, env={**os.environ, **paths}, text=True, capture_output=True,
                              timeout=4 * PATIENCE)

    def output_of(self, *command: Any) -> str:
        done = self.run_program(*command)
        self.assertEqual((done.returncode, done.stderr), (0, ""), done.stdout)
        return done.stdout

    def play_through_a_restart(self, *game: Any) -> None:
        places = []
        for wolves, wounded in ((3, 0), (2, 2)):
            story = self.output_of(*game, ROOT / "examples/wolves.json", "state.db")
            places.append(re.findall(r"A wolf appears at (.*?):", story))
            self.assertEqual((len(places[-1]), len(re.findall(r"hp\W+40", story))), (wolves, wounded), story)
            self.assertEqual(story.count("One of the wolves is slain"), 1, story)
        self.assertCountEqual(places[1], places[0][1:])

        done = self.run_program(*game, "missing.json", "state.db")
        self.assertNotEqual(done.returncode, 0)
        self.assertIn("missing.json: cannot be read", done.stderr)

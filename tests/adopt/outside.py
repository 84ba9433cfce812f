"""Builds a game in a folder outside the checkout."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from serving import ROOT, ServeCase


class OutsideCase(ServeCase):
    def run_tool(self, *command: Any) -> str:
        done = subprocess.run(list(map(str, command)), cwd=self.folder, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertEqual(done.returncode, 0, done.stdout)
        return done.stdout

    def build_and_run_examples(self, *options: Any, more: str = "") -> Path:
        """In one project, so that they share what is fetched. Answers its build folder."""
        examples = ("tick_loop", "caf_server")
        for example in examples:
            shutil.copytree(ROOT / "examples" / example, self.folder / "game" / example)
        self.write("game/CMakeLists.txt", "cmake_minimum_required(VERSION 3.25)\nproject(game CXX)\n"
                   + "".join(f"add_subdirectory({example})\n" for example in examples) + more)
        self.run_tool("cmake", "-S", "game", "-B", "built", "-G", "Ninja", *options)
        self.run_tool("ninja", "-C", "built", "-j", 2)
        for example in examples:
            self.assertIn("lake", self.run_tool(f"built/{example}/{example}"))
        return self.folder / "built"

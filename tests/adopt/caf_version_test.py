"""Which installations of CAF are taken. They are made up, and nothing is compiled."""

import subprocess

from serving import ROOT, ServeCase

PACKAGE = """add_library(CAF::core INTERFACE IMPORTED)
set_target_properties(CAF::core PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_LIST_DIR}/../include")
"""


class CafVersion(ServeCase):
    def configure(self, version: str, *, package: bool, parts: str = "core") -> str:
        """Answers the errors."""
        prefix = self.folder / f"{version}-{package}"
        for file in ("include/caf/actor.hpp", "lib/libcaf_core.so"):
            self.write(f"{prefix}/{file}", "")
        self.write(f"{prefix}/include/caf/config.hpp", f"#define CAF_VERSION {version}\n" if version else "")
        if package:
            self.write(f"{prefix}/cmake/CAFConfig.cmake", PACKAGE)
        self.write("game/CMakeLists.txt", "cmake_minimum_required(VERSION 3.25)\nproject(game NONE)\n"
                   f'include("{ROOT}/cmake/find_caf.cmake")\npopulace_find_caf({parts})\n')
        return subprocess.run(["cmake", "-S", "game", "-B", prefix / "built", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}"],
                              cwd=self.folder, text=True, capture_output=True).stderr

    def test_only_0_17_and_1_x(self) -> None:
        self.assertEqual(self.configure("1706", package=False), "")
        self.assertEqual(self.configure("", package=True), "")
        for package in (True, False):
            self.assertIn("Found CAF 0.18,", self.configure("1807", package=package))
            self.assertIn("Found CAF 0.19,", self.configure("1905", package=package))

    def test_a_module_that_1_x_lacks_is_not_taken_from_another_version(self) -> None:
        self.assertIn("without its io module", self.configure("", package=True, parts="io"))

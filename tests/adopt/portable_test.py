"""The core keeps to standard C++, in the ways that GCC on Linux would let pass."""

import re
import unittest

from serving import ROOT

FOLDERS = ("messages", "src/placement", "src/rules", "src/garrison", "src/state", "actors", "src/service")
LIBRARIES = "boost|caf|cctz|fmt|nlohmann|populace|spdlog|tl"

FORBIDDEN = {
    "a system's header": rf"#include <(?!(?:{LIBRARIES})/|msgpuck\.h|pcg_random\.hpp).*\.h>",
    "an extension of GCC's": r"__builtin_|__attribute__|__int128|#pragma GCC",
    "iterators for pointers": r"(?:from|to)_chars\([^;]*\.(?:begin|end)\(\)",
}


class Portable(unittest.TestCase):
    def test_the_core_has_nothing_unguarded(self) -> None:
        files = {file for folder in FOLDERS for file in (ROOT / folder).rglob("*.?pp")}
        self.assertGreater(len(files), 100)
        found = []
        for file in sorted(files):
            code = re.sub(r"#ifdef __(?:GNUC|unix)__\n.*?#e(?:lse|ndif)", "", file.read_text(), flags=re.DOTALL)
            found += [f"{file.relative_to(ROOT)} has {what}: {match}"
                      for what, pattern in FORBIDDEN.items() for match in re.findall(pattern, code)]
        self.assertEqual(found, [])

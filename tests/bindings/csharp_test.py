import re
from pathlib import Path

from serving import ROOT
from wolves import FUNCTIONS, WolvesCase

BINDING = sorted((ROOT / "src/bindings/csharp").glob("*.cs"))


class CSharp(WolvesCase):
    def compiled(self, source: Path) -> str:
        self.output_of("mcs", "-out:game.exe", source, *BINDING)
        return "game.exe"

    def test_the_example_goes_on_after_a_restart(self) -> None:
        self.play_through_a_restart("mono", self.compiled(ROOT / "examples/csharp_game/Game.cs"))

    def test_the_binding(self) -> None:
        output = self.output_of("mono", self.compiled(ROOT / "tests/bindings/BindingTest.cs"))
        self.assertRegex(output, r"\b[1-9]\d* passed")

    def test_it_imports_every_function(self) -> None:
        imported = re.findall(r"extern \w+ (\w+)\(", "".join(file.read_text() for file in BINDING))
        self.assertEqual(set(imported), FUNCTIONS - {"populace_status_name"})  # it has an enum

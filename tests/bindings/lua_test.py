import re

from serving import ROOT
from wolves import FUNCTIONS, HEADER, WolvesCase


def declarations(code: str) -> set[str]:
    """Of structs and functions, without comments and spaces."""
    code = re.sub(r"/\*.*?\*/|\s+", "", code, flags=re.DOTALL)
    return set(re.findall(r"typedefstruct\w+\{.*?\}", code) + re.findall(r"populace_\w+\([^()]*\);", code))


class Lua(WolvesCase):
    def test_the_example_goes_on_after_a_restart(self) -> None:
        self.play_through_a_restart("luajit", ROOT / "examples/lua_game/game.lua")

    def test_the_binding(self) -> None:
        self.assertRegex(self.output_of("luajit", ROOT / "tests/bindings/binding_test.lua"), r"\b[1-9]\d* passed")

    def test_a_poll_may_run_its_first_callback_in_a_hot_loop(self) -> None:
        self.assertEqual(self.output_of("luajit", ROOT / "tests/bindings/hot_loop.lua"), "2 spawned\n")

    def test_a_game_that_ends_without_closing_loses_no_report(self) -> None:
        game = (ROOT / "examples/lua_game/game.lua").read_text()
        self.assertIn("spawners:poll()\nspawners:close()", game)
        careless = self.write("careless.lua", game.replace("spawners:poll()\nspawners:close()", ""))
        self.output_of("luajit", careless, ROOT / "examples/wolves.json", "state.db")
        self.assertEqual(self.output_of("luajit", careless, ROOT / "examples/wolves.json", "state.db").count("hp 40"), 2)

    def test_it_declares_what_the_header_does(self) -> None:
        declared = re.search(r"ffi.cdef \[\[(.*?)\]\]", (ROOT / "src/bindings/lua/populace.lua").read_text(), re.DOTALL)
        self.assertGreater(len(declarations(HEADER)), len(FUNCTIONS))
        self.assertEqual(declarations(declared[1]), declarations(HEADER))

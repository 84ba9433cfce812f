from serving import ROOT
from wolves import BUILD, FUNCTIONS, WolvesCase

LIBRARY = BUILD / "libpopulace.so"


class C(WolvesCase):
    def test_the_library_exports_the_headers_functions_and_nothing_else(self) -> None:
        self.assertIn("populace_create", FUNCTIONS)
        self.assertCountEqual(self.output_of("nm", "--dynamic", "--defined-only", "--format=just-symbols", LIBRARY).split(),
                              FUNCTIONS)

    def test_programs_that_link_it_ask_for_version_1(self) -> None:
        self.assertRegex(self.output_of("objdump", "--private-headers", LIBRARY), r"SONAME +libpopulace\.so\.1\n")

    def test_the_header_is_c99_by_itself(self) -> None:
        self.assertEqual(self.output_of("cc", "-std=c99", "-pedantic-errors", "-Wall", "-Wextra", "-Wstrict-prototypes",
                                        "-fsyntax-only", "-x", "c", ROOT / "src/c/include/populace/populace.h"), "")

    def test_the_example_goes_on_after_a_restart(self) -> None:
        self.play_through_a_restart(BUILD / "examples/c_game/c_game")

from pathlib import Path

from outside import OutsideCase
from serving import PROGRAM, ROOT

BUILD = Path(PROGRAM).parent

EVERY_PART = """
find_package(populace 0.1 REQUIRED COMPONENTS world_file sqlite cluster)
add_executable(every_part every_part.cpp)
target_link_libraries(every_part PRIVATE populace::world_file populace::sqlite populace::postgres populace::cluster)
"""
USES = """
int main(int, char** argv) {
  caf::actor_system_config config;
  return populace::load_world_file(argv[1]) && populace::open_sqlite_store("state.db") &&
         !populace::open_postgres_store("not a URL") && populace::configure_cluster(config, {}) ? 0 : 1;
}
"""


class Install(OutsideCase):
    def test_a_game_finds_it_wherever_it_is_moved_and_nothing_leads_back_to_the_checkout(self) -> None:
        self.run_tool("cmake", "--install", BUILD, "--prefix", "first")
        prefix = (self.folder / "first").rename(self.folder / "prefix")
        self.assertEqual([path.name for path in (prefix / "include").iterdir()], ["populace"])
        for file in prefix.rglob("*.cmake"):
            self.assertNotIn(f"{ROOT}/", file.read_text(), file)

        headers = [path.relative_to(prefix / "include") for path in (prefix / "include").rglob("*.hpp")]
        self.write("game/every_part.cpp", "".join(f"#include <{header}>\n" for header in headers)
                   + "#include <caf/actor_system_config.hpp>\n" + USES)
        built = self.build_and_run_examples(f"-DCMAKE_PREFIX_PATH={prefix}", more=EVERY_PART)
        self.run_tool(built / "every_part", prefix / "share/populace/front.json")

        # With neither C++ nor any other package.
        self.run_tool("cmake", "-S", prefix / "share/doc/populace/examples/c_game", "-B", "c_game", "-G", "Ninja",
                      f"-DCMAKE_PREFIX_PATH={prefix}", "-DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON")
        self.run_tool("ninja", "-C", "c_game")
        self.assertIn("is slain", self.run_tool("c_game/c_game", ROOT / "examples/wolves.json", "wolves.db"))

    def test_the_package_has_a_program_and_a_c_library_that_need_no_other_file(self) -> None:
        self.run_tool("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", "packed")
        package = next(self.folder.glob("packed/populace_*.deb"))
        for needed in ("libcaf", "libcctz", "tzdata"):
            self.assertIn(needed, self.run_tool("dpkg-deb", "--field", package, "Depends"))
        self.run_tool("dpkg-deb", "--extract", package, "root")
        usr = self.folder / "root/usr"
        self.assertIn("ExecStart=populace serve", (usr / "lib/systemd/system/populace.service").read_text())
        self.assertNotIn(f"{ROOT}/", self.run_tool("ldd", usr / "bin/populace"))

        self.run_tool(usr / "bin/populace", "init", "new")
        self.assertEqual((self.folder / "new/world.schema.json").read_text(),
                         (usr / "share/populace/world.schema.json").read_text())
        self.run_tool(usr / "bin/populace", "simulate", "new/world.json", "--report", "report.html")
        self.assertIn("Leaflet", (self.folder / "report.html").read_text())

        [library] = usr.rglob("libpopulace.so.1")
        self.assertNotIn(f"{ROOT}/", self.run_tool("ldd", library))
        flags = self.run_tool("pkg-config", "--cflags", "--libs", library.parent / "pkgconfig/populace.pc").split()
        examples = usr / "share/doc/populace/examples"
        self.run_tool("cc", examples / "c_game/main.c", *flags, "-o", "c_game")
        self.run_tool("mcs", examples / "csharp_game/Game.cs", *usr.glob("share/populace/csharp/*.cs"), "-out:game.exe")
        for game in (["./c_game"], ["mono", "game.exe"], ["luajit", examples / "lua_game/game.lua"]):
            self.assertIn("is slain", self.run_tool("env", f"LD_LIBRARY_PATH={library.parent}", f"LUA_PATH={usr}/share/lua/5.1/?.lua",
                                                    *game, examples / "wolves.json", "wolves.db"))

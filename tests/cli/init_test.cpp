#include "tests/cli/command_line_fixture.hpp"

namespace populace {
namespace {

using Init = CommandLine;

TEST_F(Init, WritesAWorldThatPlaysWithTheSchemaThatItNames) {
  ASSERT_EQ(run({"init", folder / "new/game"}), 0);
  const auto starter = folder / "new/game/world.json";
  EXPECT_TRUE(contains(folder.read("new/game/world.json"), R"("$schema": "./world.schema.json")"));
  EXPECT_EQ(run({"schema"}), 0);
  EXPECT_EQ(folder.read("new/game/world.schema.json"), out.str());
  EXPECT_EQ(run({"check", starter, "--strict"}), 0);
  EXPECT_EQ(run({"simulate", starter, "--for", "2h", "--lifetime", "5m", "--events", "-"}), 0);
  for (const std::string name : {"rabbits", "wolves", "bandits", "trader", "ore", "troll"}) {
    EXPECT_TRUE(contains(out.str(), R"("name":")" + name + '"'));
  }
}

TEST_F(Init, ReplacesNoFile) {
  const auto before = folder.read("world.json");
  EXPECT_EQ(run({"init", folder / ""}), 1);
  EXPECT_TRUE(contains(err.str(), "world.json: exists already"));
  EXPECT_EQ(folder.read("world.json"), before);
  EXPECT_FALSE(exists(folder / "world.schema.json"));

  folder.write("world.schema.json", "mine");
  EXPECT_EQ(run({"init", folder / "second.jsonc"}), 0);
  EXPECT_EQ(folder.read("world.schema.json"), "mine");
  EXPECT_EQ(run({"check", folder / "second.jsonc"}), 0);
}

TEST_F(Init, KeepsTheWorldApartFromItsSchema) {
  EXPECT_EQ(run({"init", folder / "world.schema.json"}), 1);
  EXPECT_FALSE(exists(folder / "world.schema.json"));
}

}  // namespace
}  // namespace populace

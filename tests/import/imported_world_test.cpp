#include "src/import/imported_world.hpp"

#include <gtest/gtest.h>

#include "messages/json/write.hpp"
#include "src/config/world_file.hpp"
#include "tests/support/contains.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {
namespace {

ImportedWorld world_with_masks(const std::vector<std::string>& zones) {
  ImportedWorld world{.options = {.populations = {{.name = "rats", .count = 3}}}};
  for (const auto& zone : zones) {
    const auto shade = static_cast<std::uint8_t>(world.options.zones.size());
    const auto image = std::make_shared<GreyImage>(GreyImage{3, 2, {0, 255, 0, 255, 255, shade}});
    world.options.zones.push_back({.name = zone, .terrain = {{.mask = {{.loaded = image}}}}});
  }
  return world;
}

TEST(ImportedWorld, ReadsBackWithEachZonesOwnMask) {
  ScratchFolder folder;
  const auto world = world_with_masks({"den", "Den", "../den", "1@tower"});
  ASSERT_TRUE(write_imported_world(world, folder / "new/world.json"));
  const auto loaded = load_world_file(folder / "new/world.json").value();
  EXPECT_EQ(loaded.populations, world.options.populations);
  for (std::size_t i = 0; i < world.options.zones.size(); ++i) {
    EXPECT_EQ(loaded.zones.at(i).terrain->mask->loaded->pixels,
              world.options.zones[i].terrain->mask->loaded->pixels);
  }
  EXPECT_TRUE(exists(folder / "new/world-masks/%2E%2E%2Fden.png"));
}

TEST(ImportedWorld, LeavesTheOldFileIfAMaskCannotBeWritten) {
  ScratchFolder folder;
  const auto output = folder.write("world.json", "old");
  folder.write("world-masks/b.png/in the way", "");
  const auto written = write_imported_world(world_with_masks({"a", "b"}), output);
  ASSERT_FALSE(written);
  EXPECT_TRUE(contains(written.error().message, "b.png: cannot be written"));
  EXPECT_EQ(folder.read("world.json"), "old");
  const std::filesystem::recursive_directory_iterator files{folder / ""};
  EXPECT_EQ(std::distance(begin(files), end(files)), 4);  // as before: two files, two folders
}

TEST(ImportedWorld, IsNotWrittenIfCheckWouldRefuseIt) {
  ScratchFolder folder;
  EXPECT_FALSE(write_imported_world({.options = {.populations = {{.count = -1}}}}, folder / "w"));
  EXPECT_FALSE(exists(folder / "w"));
}

TEST(ImportedWorld, NeverReplacesItsSource) {
  ScratchFolder folder;
  const auto source = folder.write("mobs.txt", "precious");
  EXPECT_FALSE(write_imported_world({.sources = {source}}, folder / "./mobs.txt"));
  EXPECT_EQ(folder.read("mobs.txt"), "precious");
}

TEST(ImportedWorld, NeverPutsAMaskOverASource) {
  ScratchFolder folder;
  auto world = world_with_masks({"den"});
  world.sources = {folder.write("world-masks/den.png", "precious")};
  EXPECT_FALSE(write_imported_world(world, folder / "world.json"));
  EXPECT_EQ(folder.read("world-masks/den.png"), "precious");
}

TEST(ImportedWorld, ContinuesInIncludedFilesWhereOneIsFull) {
  for (auto world : {world_with_masks({"den"}), ImportedWorld{}}) {
    ScratchFolder folder;
    auto expected = world.options.populations;
    std::vector<SpawnerDefinition> more;
    for (int number = 0; number < 100; ++number) {
      more.push_back({.name = "rat-" + std::to_string(number), .zone = "den", .count = 2});
      expected.push_back(more.back());
    }
    world.more_spawners = [&](const SpawnerSink& sink) {
      for (const auto& spawner : more) {
        sink(spawner, json_text(spawner, Omit::defaults));
      }
    };
    const auto totals = write_imported_world(world, folder / "world.json", 2000).value();
    EXPECT_EQ(totals.spawners, std::ssize(expected));
    EXPECT_EQ(load_world_file(folder / "world.json").value().populations, expected);
    for (const auto* file : {"world.json", "world-parts/1.json", "world-parts/2.json"}) {
      EXPECT_LE(file_size(folder / file), 2000) << file;
    }

    world.sources = {folder / "world-parts/2.json"};
    EXPECT_FALSE(write_imported_world(world, folder / "world.json", 2000));
  }
}

}  // namespace
}  // namespace populace

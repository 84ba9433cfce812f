#pragma once

#include <boost/algorithm/string/erase.hpp>
#include <gtest/gtest.h>

#include "src/config/world_file.hpp"
#include "tests/support/contains.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {

class WorldFileFixture : public testing::Test {
 protected:
  SpawnerOptions load(std::string_view text) {
    const auto world = load_world_file(folder.write("world.json", text));
    EXPECT_TRUE(world) << world.error().message;
    return world.value_or(SpawnerOptions{});
  }

  /// With paths relative to the folder.
  std::string errors(std::string_view text) {
    const auto world = load_world_file(folder.write("world.json", text));
    return world ? "loaded" : boost::erase_all_copy(world.error().message, (folder / "").string());
  }

  ScratchFolder folder;
};

}  // namespace populace

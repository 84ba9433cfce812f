#include "src/import/rathena/map_cache.hpp"

#include <gtest/gtest.h>

#include "tests/import/rathena/map_cache_bytes.hpp"
#include "tests/support/contains.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace::rathena {
namespace {

TEST(RathenaMapCache, BlocksWallsAndCliffsOfTheWantedMaps) {
  ScratchFolder folder;
  TestMap strip{"twelve_chars", 7, 1};
  strip.cells = {0, 1, 2, 3, 4, 5, 6};
  const auto file = folder.write("a.dat", map_cache_bytes({{"other", 2, 2}, strip}));
  const auto maps = load_map_caches({file}, {"twelve_chars", "absent"}).value();
  ASSERT_EQ(maps.size(), 1);
  EXPECT_EQ(maps.at("twelve_chars")->pixels,
            (std::vector<std::uint8_t>{255, 0, 255, 255, 255, 0, 255}));
}

TEST(RathenaMapCache, LetsTheLaterFileWin) {
  ScratchFolder folder;
  const auto maps = load_map_caches({folder.write("a.dat", map_cache_bytes({{"den", 2, 2}})),
                                     folder.write("b.dat", map_cache_bytes({{"den", 3, 4}}))},
                                    {"den"});
  EXPECT_EQ(maps.value().at("den")->height, 4);
}

TEST(RathenaMapCache, IsRefusedIfCutShortOrDamaged) {
  ScratchFolder folder;
  const auto whole = map_cache_bytes({{"den", 9, 9}, {"cave", 5, 5}});
  std::vector<std::string> damaged{whole + "x", "den\tmonster\tRat\t1002,1\n"};
  damaged.reserve(2 * whole.size());
  for (std::size_t size = 0; size < whole.size(); ++size) {
    damaged.push_back(whole.substr(0, size));
  }
  // The count of maps, then the first one's width, height, length and cells.
  for (const std::size_t offset : {4, 20, 21, 22, 23, 24, 27, 31}) {
    damaged.push_back(whole);
    damaged.back()[offset] ^= 0x41;
  }
  for (const auto& bytes : damaged) {
    const auto maps = load_map_caches({folder.write("bad.dat", bytes)}, {"cave"});
    ASSERT_FALSE(maps);
    EXPECT_TRUE(contains(maps.error().message, "bad.dat: is damaged"));
  }
}

}  // namespace
}  // namespace populace::rathena

#include <array>
#include <gtest/gtest.h>
#include <map>
#include <populace/memory_store.hpp>

#include "src/state/format.hpp"
#include "tests/support/contains.hpp"

namespace populace::test {
namespace {

class ASnapshot : public testing::Test {
 protected:
  using Contents = std::map<std::string, std::string>;

  ASnapshot() {
    MemoryStore store;
    for (const auto& [key, value] : contents) {
      EXPECT_TRUE(store.commit(
          std::array{PartitionChange{.partition = PartitionId{3}, .writes = {{key, value}}}}));
    }
    bytes = store.snapshot();
  }

  static std::string refusal_of(std::string_view snapshot) {
    const auto restored = MemoryStore::restore(snapshot);
    return restored ? "" : restored.error().message;
  }

  const Contents contents{{"key", "value"}, {std::string{"\0\xff", 2}, ""}};
  const std::size_t place_of_format = std::string_view{"populace snapshot\n"}.size();
  std::string bytes;
};

TEST_F(ASnapshot, RestoresEveryRow) {
  Contents restored;
  ASSERT_TRUE(MemoryStore::restore(bytes).value()->load(
      PartitionId{3}, [&](auto key, auto value) { restored.emplace(key, value); }));
  EXPECT_EQ(restored, contents);
}

TEST_F(ASnapshot, ThatIsSomethingElseIsRefused) {
  EXPECT_EQ(refusal_of(""), "this is not a snapshot of populace");
  EXPECT_EQ(refusal_of("SQLite format 3"), "this is not a snapshot of populace");
}

TEST_F(ASnapshot, OfANewerFormatIsRefusedByItsNumber) {
  bytes[place_of_format] = state_format + 1;
  EXPECT_TRUE(contains(refusal_of(bytes), "is of format " + std::to_string(state_format + 1)));
}

TEST_F(ASnapshot, ThatIsCutShortIsRefused) {
  for (auto size = place_of_format; size < bytes.size(); ++size) {
    EXPECT_TRUE(contains(refusal_of(bytes.substr(0, size)), "the snapshot is damaged"));
  }
}

TEST_F(ASnapshot, WithAnyBitOfItsContentsFlippedIsRefused) {
  for (auto place = place_of_format + 1; place < bytes.size(); ++place) {
    for (unsigned bit = 0; bit < 8; ++bit) {
      auto damaged = bytes;
      damaged[place] = static_cast<char>(static_cast<unsigned char>(damaged[place]) ^ (1U << bit));
      EXPECT_TRUE(contains(refusal_of(damaged), "the snapshot is damaged")) << place;
    }
  }
}

}  // namespace
}  // namespace populace::test

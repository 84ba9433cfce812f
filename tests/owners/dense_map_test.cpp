#include "src/rules/bookkeeping/dense_map.hpp"

#include <gtest/gtest.h>
#include <map>
#include <string>
#include <utility>

#include "src/placement/random.hpp"

namespace populace::test {
namespace {

TEST(ADenseMap, AgreesWithAnOrderedMapAndReusesItsNumbers) {
  constexpr std::uint64_t keys = 300;
  Random random{Seed{1}};
  DenseMap<std::string, int> map;
  std::map<std::string, std::pair<std::uint32_t, int>> expected;
  const auto is_odd = [](int value) { return value % 2 == 1; };
  for (int step = 1; step <= 5000; ++step) {
    const auto key = std::to_string(random.below(keys));
    if (step % 1000 == 0) {
      map.erase_if(is_odd);
      std::erase_if(expected, [&](const auto& entry) { return is_odd(entry.second.second); });
      auto moved = std::move(map);
      map = std::move(moved);
    } else if (random.below(2) == 0) {
      const auto [entry, is_new] = map.try_emplace(key);
      ASSERT_LE(entry, keys);
      const auto [known, was_absent] = expected.try_emplace(key, entry, 0);
      ASSERT_EQ(is_new, was_absent);
      ASSERT_EQ(std::pair(entry, map.at(entry)), known->second);
      map.at(entry) = known->second.second = step;
    } else if (const auto entry = map.find(key); entry && step % 3 == 0) {
      map.erase(*entry);
      ASSERT_EQ(expected.erase(key), 1U);
    } else {
      map.erase_if(key, is_odd);
      if (expected.contains(key) && is_odd(expected.at(key).second)) {
        expected.erase(key);
      }
    }
    ASSERT_EQ(map.size(), expected.size());
  }
  decltype(expected) held;
  map.for_each([&](const std::string& key, int value) { held[key] = {*map.find(key), value}; });
  EXPECT_EQ(held, expected);
}

}  // namespace
}  // namespace populace::test

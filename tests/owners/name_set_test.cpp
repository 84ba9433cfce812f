#include "src/rules/name_set.hpp"

#include <gtest/gtest.h>
#include <set>

#include "messages/pack/pack.hpp"
#include "src/placement/random.hpp"

namespace populace::test {
namespace {

TEST(ANameSet, AgreesWithAPlainSetAndLeavesItsCopiesAlone) {
  Random random{Seed{1}};
  NameSet names;
  std::set<std::string> plain;
  for (int round = 0; round < 3000; ++round) {
    const auto copy = names;
    const std::vector<std::string> before{plain.begin(), plain.end()};
    const auto name = std::to_string(random.below(100));
    const bool adds = random.below(2) == 0;
    const bool changes = adds ? plain.insert(name).second : plain.erase(name) > 0;
    ASSERT_EQ(names.put(name, adds), changes);
    ASSERT_EQ(names.contains(name), adds);
    ASSERT_EQ(names.size(), plain.size());
    ASSERT_EQ(names != copy, changes);
    ASSERT_EQ(copy.to_vector(), before);
  }
}

TEST(ANameSet, TakesNamesInOrderWithoutGrowingDeep) {
  NameSet names;
  for (int name = 100'000; name < 120'000; ++name) {  // as a list, this would take minutes
    names.put(std::to_string(name));
  }
  EXPECT_EQ(names.size(), 20'000U);
}

TEST(ANameSet, IsPackedAsASortedList) {
  const NameSet names{"zoe", "ann"};
  EXPECT_EQ(pack(names), pack(std::vector<std::string>{"ann", "zoe"}));
  EXPECT_EQ(unpack<NameSet>(pack(names)), names);
}

}  // namespace
}  // namespace populace::test

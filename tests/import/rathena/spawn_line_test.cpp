#include "src/import/rathena/spawn_line.hpp"

#include <gtest/gtest.h>

#include "tests/support/contains.hpp"

namespace populace::rathena {
namespace {

auto parse_line(std::string_view text) { return parse_spawn_line(scan_declarations(text).at(0)); }

TEST(RathenaSpawnLine, HasAllItsFields) {
  const auto line =
      parse_line("den.gat, 1,2,3,-4\tboss_monster\tKing,99\tKING,5,6000,700,\"A,b::OnDie\",2,1")
          .value();
  EXPECT_EQ(std::tie(line.map, line.x, line.y, line.xs, line.ys), std::tuple("den", 1, 2, 3, -4));
  EXPECT_EQ(std::tie(line.boss, line.name, line.level), std::tuple(true, "King", 99));
  EXPECT_EQ(std::tie(line.mob, line.amount, line.delay1, line.delay2),
            std::tuple("KING", 5, 6000, 700));
  EXPECT_EQ(std::tie(line.event, line.size, line.ai), std::tuple("A,b::OnDie", 2, 1));
  EXPECT_FALSE(line.has_stray_text);
}

TEST(RathenaSpawnLine, NeedsOnlyAMapAMobAndAnAmount) {
  const auto line = parse_line("den\tmonster\tRat, the Great\t1002,3").value();
  EXPECT_EQ(line.name, "Rat, the Great");
  EXPECT_EQ(std::tie(line.x, line.y, line.amount), std::tuple(0, 0, 3));
  EXPECT_FALSE(line.level || line.delay1);
}

TEST(RathenaSpawnLine, StopsAtTextAfterANumber) {
  const auto line = parse_line("den\tmonster\tRat\t1002,3 was 5,9000").value();
  EXPECT_EQ(line.amount, 3);
  EXPECT_FALSE(line.delay1);
  EXPECT_TRUE(line.has_stray_text);
}

TEST(RathenaSpawnLine, TakesNoNumberForAnEvent) {
  EXPECT_EQ(parse_line("den\tmonster\tRat\t1002,3,0,0,1")->event, "");
}

TEST(RathenaSpawnLine, NamesTheFieldThatIsWrong) {
  for (const auto& [text, cause] :
       {std::pair{"den\tmonster\tRat\t1002,many", "amount must be a number, but is \"many\""},
        {"den\tmonster\tRat\t1002,0", "amount must be 1 to 1000"},
        {"den\tmonster\tRat\t1002,1001", "amount must be 1 to 1000"},
        {"den\tmonster\tRat\t1002,1,99999999999999999999", "delay1 must be"},
        {"den\tmonster\tRat\t1002,1,5000,-1", "delay2 must be"},
        {"den,north\tmonster\tRat\t1002,1", "x must be a number"},
        {",1,1\tmonster\tRat\t1002,1", "map"},
        {"den\tmonster\tRat\t1002", "a mob and an amount"},
        {"den\tmonster\tRat 1002,1", "a mob and an amount"}}) {
    const auto line = parse_line(text);
    ASSERT_FALSE(line) << text;
    EXPECT_TRUE(contains(line.error(), cause));
  }
}

}  // namespace
}  // namespace populace::rathena

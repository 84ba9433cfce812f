#include "messages/text.hpp"

#include <array>
#include <gtest/gtest.h>

#include "messages/problems.hpp"

namespace populace {
namespace {

TEST(Text, NothingQuotedCanSteerATerminal) {
  EXPECT_EQ(quote("a\x1b[2J\n\"b\""), R"("a\x1b[2J\n\"b\"")");
  EXPECT_EQ(quote("\xC2\x9B"), R"("\x9b")");
  EXPECT_EQ(quote("Forêt {}"), R"("Forêt {}")");
  EXPECT_EQ(quote(""), R"("")");
  EXPECT_EQ(printable("C:\\maps\\\"a\"\r"), R"(C:\maps\"a"\r)");
}

TEST(Text, BrokenUtf8IsEscapedWhereverItStands) {
  EXPECT_EQ(quote("caf\xE9"), R"("caf\xe9")");
  EXPECT_EQ(quote("\xFFzz"), R"("\xffzz")");
  EXPECT_EQ(quote("z\xF0\x9F"), R"("z\xf0\x9f")");
}

TEST(Text, ALongQuoteIsCut) {
  EXPECT_EQ(quote(std::string(5000, 'a')), '"' + std::string(80, 'a') + "\"...");
}

TEST(Text, NamesMatchWithoutCaseAndUnderscores) {
  EXPECT_TRUE(same_name("RespawnSeconds", "respawn_seconds"));
  EXPECT_TRUE(same_name("_X_", "x"));
  EXPECT_FALSE(same_name("respawn", "respawn_seconds"));
  EXPECT_FALSE(same_name("respawn-seconds", "respawn_seconds"));
}

TEST(Text, OnlyANearMissIsOffered) {
  constexpr std::array<std::string_view, 5> known{"x", "count", "respawn", "respawn_seconds",
                                                  "pacing_seconds"};
  EXPECT_EQ(did_you_mean("RespawnSecnds", known), R"(; did you mean "respawn_seconds"?)");
  EXPECT_EQ(did_you_mean("cuont", known), R"(; did you mean "count"?)");
  EXPECT_EQ(did_you_mean("pacing", known), R"(; did you mean "pacing_seconds"?)");
  EXPECT_EQ(did_you_mean("w", known), "");
  EXPECT_EQ(did_you_mean("hit_points", known), "");
}

TEST(Problems, APathQuotesOddKeys) {
  EXPECT_EQ(((FieldPath{} / "populations")[3] / "count").text(), "populations[3].count");
  EXPECT_EQ((FieldPath{"phases"} / "high noon").text(), R"(phases["high noon"])");
}

TEST(Problems, TheListEndsBySayingThatThereAreMore) {
  Problems problems;
  for (std::size_t i = 0; i < 2 * max_problems; ++i) {
    report(problems, FieldPath{}[i], "is wrong");
  }
  ASSERT_EQ(problems.size(), max_problems + 1);
  EXPECT_EQ(problems.back().cause, "has more problems than these 1000");
}

TEST(Problems, AMisreadFieldCoversItsParentsAndChildrenButNotItsNamesakes) {
  const Problems reading{{.path = "a[1].respawn"}};
  EXPECT_TRUE(was_misread(reading, "a[1]"));
  EXPECT_TRUE(was_misread(reading, "a[1].respawn.days"));
  EXPECT_FALSE(was_misread(reading, "a[1].respawn_seconds"));
  EXPECT_FALSE(was_misread(reading, "a[10].respawn"));
}

}  // namespace
}  // namespace populace

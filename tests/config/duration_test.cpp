#include "src/config/duration.hpp"

#include <gtest/gtest.h>

#include "tests/support/contains.hpp"

namespace populace {
namespace {

std::int64_t milliseconds_in(std::string_view text) { return parse_duration(text).value().count(); }

TEST(ParseDuration, ItIsSecondsOrANumberWithAUnit) {
  EXPECT_EQ(milliseconds_in("0"), 0);
  EXPECT_EQ(milliseconds_in("0.12"), 120);
  EXPECT_EQ(milliseconds_in("1e-9s"), 1);
  EXPECT_EQ(milliseconds_in("5m"), 300'000);
  EXPECT_EQ(milliseconds_in("1.5h"), 5'400'000);
  EXPECT_EQ(milliseconds_in("60d"), 5'184'000'000);
}

TEST(ParseDuration, AnythingElseIsRefused) {
  for (const char* text : {"", "h", "5ms", "1h30m", "1,5h", "5 m", "0x10"}) {
    const auto duration = parse_duration(text);
    ASSERT_FALSE(duration) << text;
    EXPECT_TRUE(contains(duration.error().message, "a number with s, m, h or d"));
  }
  for (const char* text : {"-1", "nan", "inf", "3653d"}) {
    const auto duration = parse_duration(text);
    ASSERT_FALSE(duration) << text;
    EXPECT_TRUE(contains(duration.error().message, "from 0 to 10 years"));
  }
  EXPECT_FALSE(checked_duration(-0.5));
}

}  // namespace
}  // namespace populace

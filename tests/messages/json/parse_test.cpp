#include "messages/json/parse.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "messages/json/read_parts.hpp"
#include "tests/support/contains.hpp"

namespace populace {
namespace {

std::string parse_error(std::string_view text) {
  const auto json = parse_json(text);
  return json ? "parsed" : to_error({json.error()}).message;
}

TEST(ParseJson, CommentsAByteOrderMarkAndCrlfAreAllowed) {
  const auto json =
      parse_json("\xEF\xBB\xBF// top\r\n{\"b\": [1, {}], /* c */\r\n\"a\": \"//\"} //");
  ASSERT_TRUE(json);
  EXPECT_EQ(json->dump(), R"({"b":[1,{}],"a":"//"})");
}

TEST(ParseJson, ASyntaxErrorGivesItsLineAndItsColumnInCharacters) {
  EXPECT_TRUE(
      contains(parse_error("{\r\n\"a\": [\r\n{\"é\": 1,,}]}"), "line 3, column 9: unexpected ','"));
  EXPECT_TRUE(contains(parse_error("\xEF\xBB\xBF]"), "line 1, column 1:"));
  EXPECT_TRUE(contains(parse_error("{\"a\": 1"), "unexpected end of input"));
  EXPECT_TRUE(contains(parse_error("[\r1,\r\n2,\r ?]"), "line 4, column 2:"));
  EXPECT_TRUE(contains(parse_error("{} {}"), "expected end of input"));
}

TEST(ParseJson, CommonSlipsAreNamed) {
  using namespace std::string_view_literals;
  EXPECT_EQ(parse_error("[1,\n2,\n]"),
            "line 2, column 2: JSON allows no trailing comma; remove it");
  EXPECT_TRUE(contains(parse_error(R"({"a": 1, })"), "trailing comma"));
  EXPECT_TRUE(contains(parse_error("{'a': 1}"), "double quotes"));
  EXPECT_TRUE(contains(parse_error("```json\n{}\n```"), "code fence"));
  EXPECT_TRUE(contains(parse_error("{\n\u00A0\"a\": 1}"), "no-break space"));
  EXPECT_TRUE(contains(parse_error("[\"For\xEAt\"]"), "not valid UTF-8"));
  EXPECT_TRUE(contains(parse_error("\xFF\xFE{\0}\0"sv), "UTF-16"));
  EXPECT_TRUE(contains(parse_error("{}\0lost"sv), "zero byte"));
  EXPECT_TRUE(contains(parse_error("[1e999]"), R"("1e999" is too large)"));
  EXPECT_TRUE(contains(parse_error(" \n"), "is empty"));
}

TEST(ParseJson, AnErrorDoesNotRepeatTheInput) {
  const auto message = parse_error("\"" + std::string(100'000, 'a') + "\x1b");
  EXPECT_LT(message.size(), 200);
  EXPECT_EQ(message.find('\x1b'), std::string::npos);
}

TEST(ParseJson, SixtyFourLevelsAreTheLimit) {
  const auto nested = [](std::size_t levels) {
    return R"({"a": 0, "b": [0, )" + std::string(levels - 2, '[') + std::string(levels - 1, ']') +
           "}";
  };
  EXPECT_EQ(parse_error(nested(64)), "parsed");
  EXPECT_EQ(parse_error(nested(65)),
            "b[1][0][0][0][0]: is nested deeper than the limit of 64 levels");
  EXPECT_TRUE(contains(parse_error(nested(1'000'000)), "64 levels"));
}

TEST(ParseJson, TakingAFieldLeavesTheOthersAndNoticesARepeat) {
  auto json = *parse_json(R"({"At": 5, "do": "kill", "at": 6})");
  Problems problems;
  const auto taken = take_field(json, "at", FieldPath{}[2], problems);
  ASSERT_TRUE(taken);
  EXPECT_EQ(taken->dump(), "5");
  EXPECT_EQ(json.dump(), R"({"do":"kill"})");
  EXPECT_EQ(to_error(problems).message, R"([2].at: is given twice, as "At" and "at")");
}

}  // namespace
}  // namespace populace

#include "src/import/source_errors.hpp"

#include <gtest/gtest.h>

#include "src/import/modernuo/import.hpp"
#include "src/import/rathena/import.hpp"
#include "src/import/tibia/import.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {
namespace {

TEST(SourceErrors, ListAFewRepeatsAndCountMany) {
  SourceErrors errors;
  for (int line = 1; line <= 5000; ++line) {
    errors.add("a:" + std::to_string(line), "x must be 0, but is " + std::to_string(line));
  }
  errors.add("b:1", "y is required");
  errors.add("b:2", "y is required");
  EXPECT_EQ(errors.error().message,
            "a:1: x must be 0, but is 1 (5000 times; next: a:2)\n"
            "b:1: y is required\n"
            "b:2: y is required");
}

TEST(SourceErrors, StopAtAThousandDifferentOnes) {
  SourceErrors errors;
  for (int line = 1; line <= 2000; ++line) {
    errors.add("a", std::to_string(line));
  }
  EXPECT_TRUE(errors.full());
  EXPECT_TRUE(errors.error().message.ends_with("a: 1000\nstopped after 1000 errors"));
}

TEST(SourceErrors, AreCountedInEveryFormat) {
  ScratchFolder folder;
  const auto file_of = [&](std::string text, std::string_view line, std::string_view end) {
    for (int count = 0; count < 1200; ++count) {
      text.append(line).append("\n");
    }
    return folder.write("spawns", text.append(end));
  };
  for (const auto& world :
       {rathena::import_world({.scripts = {file_of("", "a monster A 1,1", "")}}),
        tibia::import_world({file_of("<spawns>", "<spawn centerx='1' centery='1'/>", "</spawns>")}),
        modernuo::import_world({.spawners = {file_of("[7", ",7", "]")}})}) {
    ASSERT_FALSE(world);
    const auto& message = world.error().message;
    EXPECT_EQ(message.find('\n'), std::string::npos) << message.substr(0, 300);
    EXPECT_NE(message.find(" (120"), std::string::npos) << message.substr(0, 300);
  }
}

}  // namespace
}  // namespace populace

#pragma once

#include <gtest/gtest.h>
#include <populace/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "src/rules/validation/validate.hpp"

namespace populace {

/// The problems of a command in JSON under the default clock, a line each.
inline std::string verdict(const std::string& json) {
  const auto command = command_from_json(json);
  return command ? to_error(validate(*command, ClockOptions{})).message
                 : "unreadable: " + command.error().message;
}

/// Whether there is just one problem, and it begins so.
inline testing::AssertionResult only_problem(const std::string& lines, std::string_view start) {
  return testing::AssertionResult{lines.starts_with(start) && lines.find('\n') == std::string::npos}
         << "expected one line that begins \"" << start << "\", but got:\n"
         << lines;
}

/// Some fields in JSON, and how their one problem begins.
struct BadFields {
  std::string fields;
  std::string problem;
};

inline std::string definition_verdict(const std::string& tag, const std::string& fields) {
  return verdict(R"({"do": ")" + tag + R"(", "definition": {)" + fields + "}}");
}

inline void expect_refused(const std::string& tag, const std::string& base,
                           const std::vector<BadFields>& cases) {
  for (const auto& [fields, problem] : cases) {
    EXPECT_TRUE(only_problem(definition_verdict(tag, base + fields), "definition." + problem));
  }
}

inline std::string world_verdict(const SpawnerOptions& options) {
  return to_error(validate(options)).message;
}

inline testing::AssertionResult world_fails(const SpawnerOptions& options, std::string_view start) {
  return only_problem(world_verdict(options), start);
}

}  // namespace populace

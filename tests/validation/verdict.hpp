#pragma once

#include <gtest/gtest.h>
#include <populace/json.hpp>
#include <string>
#include <string_view>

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

}  // namespace populace

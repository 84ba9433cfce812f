#pragma once

#include <gtest/gtest.h>
#include <string_view>

namespace populace {

/// For `EXPECT_TRUE`. It shows both texts on failure, and compiles much faster than a matcher.
inline testing::AssertionResult contains(std::string_view text, std::string_view part) {
  auto result = testing::AssertionResult{text.find(part) != std::string_view::npos};
  return result << "looked for \"" << part << "\" in:\n" << text;
}

}  // namespace populace

#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace populace {

/// Finds the line of a byte in a text.
class LineIndex {
 public:
  explicit LineIndex(std::string_view text = {});

  /// The first line is 1.
  [[nodiscard]] std::size_t line_at(std::size_t offset) const;

 private:
  std::vector<std::size_t> ends_;
};

}  // namespace populace

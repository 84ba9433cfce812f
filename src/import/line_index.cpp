#include "src/import/line_index.hpp"

#include <algorithm>

namespace populace {

LineIndex::LineIndex(std::string_view text) {
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    if (text[offset] == '\n') {
      ends_.push_back(offset);
    }
  }
}

std::size_t LineIndex::line_at(std::size_t offset) const {
  return std::ranges::lower_bound(ends_, offset) - ends_.begin() + 1;
}

}  // namespace populace

#include "src/import/report.hpp"

#include <fmt/core.h>

namespace populace {

void ImportReport::count(std::string_view what, std::string_view where) {
  auto& entry = entries_[std::string{what}];
  if (entry.total++ == 0) {
    entry.first = where;
  }
}

std::string ImportReport::text() const {
  std::string text;
  for (const auto& [what, entry] : entries_) {
    text += fmt::format("{:>6}  {} (first: {})\n", entry.total, what, entry.first);
  }
  return text;
}

}  // namespace populace

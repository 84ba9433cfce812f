#include "src/import/source_errors.hpp"

#include <fmt/core.h>

namespace populace {
namespace {

/// Up to this many of one error are worth a line each.
constexpr std::size_t listed_repeats = 3;

}  // namespace

void SourceErrors::add(std::string_view where, std::string_view cause) {
  if (full()) {
    return;
  }
  const auto [entry, fresh] = group_by_cause_.try_emplace(
      std::string{cause.substr(0, cause.find(", but "))}, groups_.size());
  auto& group = fresh ? groups_.emplace_back() : groups_[entry->second];
  ++total_;
  if (++group.total <= listed_repeats) {
    group.first_few.push_back({.path = std::string{where}, .cause = std::string{cause}});
  }
}

Error SourceErrors::error() const {
  Problems lines;
  for (const auto& [total, first_few] : groups_) {
    if (total <= listed_repeats) {
      lines.insert(lines.end(), first_few.begin(), first_few.end());
    } else {
      lines.push_back(first_few[0]);
      lines.back().cause += fmt::format(" ({} times; next: {})", total, first_few[1].path);
    }
  }
  if (full()) {
    lines.push_back({.cause = fmt::format("stopped after {} errors", total_)});
  }
  return to_error(lines);
}

}  // namespace populace

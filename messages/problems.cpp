#include "messages/problems.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <utility>

#include "messages/text.hpp"

namespace populace {
namespace {

bool needs_no_quotes(std::string_view name) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-$";
  return !name.empty() && name.size() <= 80 &&
         name.find_first_not_of(plain) == std::string_view::npos;
}

bool lies_within(std::string_view path, std::string_view outer) {
  return path.starts_with(outer) && (outer.empty() || path.size() == outer.size() ||
                                     path[outer.size()] == '.' || path[outer.size()] == '[');
}

}  // namespace

std::string FieldPath::text() const {
  if (!parent_) {
    return std::string{name_};
  }
  const auto before = parent_->text();
  if (index_ != no_index) {
    return fmt::format("{}[{}]", before, index_);
  }
  if (!needs_no_quotes(name_)) {
    return fmt::format("{}[{}]", before, quote(name_));
  }
  return fmt::format("{}{}{}", before, before.empty() ? "" : ".", name_);
}

void report(Problems& problems, const FieldPath& path, std::string cause) {
  if (problems.size() < max_problems) {
    problems.push_back({.path = path.text(), .cause = std::move(cause)});
  } else if (!is_full(problems)) {
    problems.push_back({.cause = fmt::format("has more problems than these {}", max_problems)});
  }
}

bool was_misread(const Problems& reading, std::string_view path) {
  return std::ranges::any_of(reading, [&](const Problem& problem) {
    return lies_within(path, problem.path) || lies_within(problem.path, path);
  });
}

Error to_error(const Problems& problems) {
  Error error{.code = ErrorCode::invalid_argument};
  for (const auto& [path, cause] : problems) {
    error.message += error.message.empty() ? "" : "\n";
    error.message += path.empty() ? "" : path + ": ";
    error.message += cause;
  }
  return error;
}

}  // namespace populace

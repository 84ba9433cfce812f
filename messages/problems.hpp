#pragma once

#include <cstddef>
#include <populace/error.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace populace {

/// One thing that is wrong with some input.
struct Problem {
  std::string path{};   ///< of the field, as in `populations[3].count`; empty for the whole input
  std::string cause{};  ///< as in "must be at most 1000000, but is 1000001"

  bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

/// Nobody reads more than this, and a list without a bound could outgrow the input.
inline constexpr std::size_t max_problems = 1000;

/// The path to a field, as a chain of steps on the stack. It costs nothing until it is written out.
/// A step refers to its parent and to its name, so both must outlive it.
class FieldPath {
 public:
  explicit FieldPath(std::string_view root = {}) : name_(root) {}

  FieldPath operator/(std::string_view field) const { return {this, field, no_index}; }
  FieldPath operator[](std::size_t index) const { return {this, {}, index}; }

  [[nodiscard]] std::string text() const;

 private:
  static constexpr std::size_t no_index = std::string_view::npos;

  FieldPath(const FieldPath* parent, std::string_view name, std::size_t index)
      : parent_(parent), name_(name), index_(index) {}

  const FieldPath* parent_ = nullptr;
  std::string_view name_;
  std::size_t index_ = no_index;
};

/// Whether `report` takes no more, so that further checks are wasted.
inline bool is_full(const Problems& problems) { return problems.size() > max_problems; }

/// Adds a problem. The one after `max_problems` says that there are more; the rest are dropped.
void report(Problems& problems, const FieldPath& path, std::string cause);

/// Whether reading failed at, above or below `path`. Such a field holds its default, so a problem
/// that a check found in it would mislead.
bool was_misread(const Problems& reading, std::string_view path);

/// An `invalid_argument` error with one "path: cause" line for each problem.
Error to_error(const Problems& problems);

}  // namespace populace

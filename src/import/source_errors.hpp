#pragma once

#include <cstddef>
#include <map>
#include <populace/error.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "messages/problems.hpp"

namespace populace {

/// Collects what is wrong with the files being imported. An error that repeats is kept once, with
/// a count, so that it neither buries the others nor uses up the limit.
class SourceErrors {
 public:
  /// Counting goes no further than this.
  static constexpr std::size_t max_total = 100'000;

  /// `where` is "FILE:LINE", or empty if `cause` names the file. Causes that agree up to ", but "
  /// are one error.
  void add(std::string_view where, std::string_view cause);

  [[nodiscard]] bool empty() const { return total_ == 0; }

  /// Whether `add` takes no more, so that reading on is wasted.
  [[nodiscard]] bool full() const { return total_ >= max_total || groups_.size() >= max_problems; }

  /// With a "FILE:LINE: CAUSE" line for each.
  [[nodiscard]] Error error() const;

 private:
  struct Group {
    std::size_t total = 0;
    Problems first_few{};
  };

  std::vector<Group> groups_;
  std::map<std::string, std::size_t> group_by_cause_;
  std::size_t total_ = 0;
};

}  // namespace populace

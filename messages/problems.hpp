#pragma once

#include <populace/error.hpp>
#include <string>
#include <vector>

namespace populace {

/// One thing that is wrong with some input.
struct Problem {
  std::string path{};   ///< of the field, as in `populations[3].count`; empty for the whole input
  std::string cause{};  ///< as in "must be at most 1000000, but is 1000001"

  bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

/// An `invalid_argument` error with one "path: cause" line for each problem.
Error to_error(const Problems& problems);

}  // namespace populace

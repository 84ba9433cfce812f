#pragma once

#include <boost/container/small_vector.hpp>
#include <populace/time.hpp>

namespace populace {

/// What the rules say of one of a definition's `kinds`, for the next spawn.
struct KindState {
  Time barred_until = Time::min();  ///< `Time::max()` if time alone does not free it
  bool required = false;            ///< it is taken before any draw

  [[nodiscard]] bool barred() const { return barred_until != Time::min(); }
};

/// One for each of `kinds`, or none if no rule has a say.
using KindChoice = boost::container::small_vector<KindState, 4>;

}  // namespace populace

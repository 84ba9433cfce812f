#pragma once

#include <boost/describe/class.hpp>
#include <populace/commands.hpp>

namespace populace {

/// Asks a registry from `populace::start` to answer once every command and report that reached it
/// before is committed. A request gets an empty answer or an error, and a plain message a `Reply`.
struct Sync {
  CallId id{};  ///< for the `Reply`

  bool operator==(const Sync&) const = default;
};
BOOST_DESCRIBE_STRUCT(Sync, (), (id))

}  // namespace populace

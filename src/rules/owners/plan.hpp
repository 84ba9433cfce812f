#pragma once

#include <boost/describe/class.hpp>
#include <cstdint>
#include <optional>
#include <populace/definitions.hpp>
#include <populace/ids.hpp>
#include <string>
#include <variant>

namespace populace {

/// A spawner that a designer or the game asked for.
struct PlainRole {
  bool operator==(const PlainRole&) const = default;
};
BOOST_DESCRIBE_STRUCT(PlainRole, (), ())

/// A paced set, whose `total` is the definition's `count`.
struct SetRole {
  double pacing_seconds = 0;

  bool operator==(const SetRole&) const = default;
};
BOOST_DESCRIBE_STRUCT(SetRole, (), (pacing_seconds))

/// One group of a garrison. Its points were laid out with care, so none is shared or moved.
struct GroupRole {
  JobId job{};
  std::optional<std::string> side{};

  bool operator==(const GroupRole&) const = default;
};
BOOST_DESCRIBE_STRUCT(GroupRole, (), (job, side))

/// The one-slot spawner through which a boss appears once.
struct BossRole {
  std::int64_t power = 1;

  bool operator==(const BossRole&) const = default;
};
BOOST_DESCRIBE_STRUCT(BossRole, (), (power))

using Role = std::variant<PlainRole, SetRole, GroupRole, BossRole>;

/// What an owner of entities is to do, in the one form that all of them share.
struct Plan {
  SpawnerDefinition definition{};
  Role role{};

  static Plan for_set(SpawnSetDefinition set);

  template <class SomeRole>
  [[nodiscard]] const SomeRole* as() const {
    return std::get_if<SomeRole>(&role);
  }

  bool operator==(const Plan&) const = default;
};
BOOST_DESCRIBE_STRUCT(Plan, (), (definition, role))

}  // namespace populace

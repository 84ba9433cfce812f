#pragma once

#include <boost/describe/class.hpp>
#include <cstdint>
#include <optional>
#include <populace/definitions.hpp>
#include <populace/ids.hpp>
#include <populace/ticket.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace populace {

/// A spawner that a designer or the game asked for.
struct PlainRole {
  bool operator==(const PlainRole&) const = default;
};
BOOST_DESCRIBE_STRUCT(PlainRole, (), ())

/// Says which wave of an encounter a set is.
struct WaveId {
  LifeId encounter{};
  std::uint64_t serial = 0;  ///< counts the waves that it has started, over all its runs

  bool operator==(const WaveId&) const = default;
};
BOOST_DESCRIBE_STRUCT(WaveId, (), (encounter, serial))

/// A paced set, whose `total` is the definition's `count`.
struct SetRole {
  double pacing_seconds = 0;
  std::optional<WaveId> wave{};

  bool operator==(const SetRole&) const = default;
};
BOOST_DESCRIBE_STRUCT(SetRole, (), (pacing_seconds, wave))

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

/// An encounter. It has no slots: each of its waves is a set.
struct EncounterRole {
  std::vector<WaveDefinition> waves{};

  bool operator==(const EncounterRole&) const = default;
};
BOOST_DESCRIBE_STRUCT(EncounterRole, (), (waves))

using Role = std::variant<PlainRole, SetRole, GroupRole, BossRole, EncounterRole>;

/// What an owner of entities is to do, in the one form that all of them share.
struct Plan {
  SpawnerDefinition definition{};
  Role role{};

  static Plan for_set(SpawnSetDefinition set, std::optional<WaveId> wave = {});
  static Plan for_encounter(EncounterDefinition encounter);

  template <class SomeRole>
  [[nodiscard]] const SomeRole* as() const {
    return std::get_if<SomeRole>(&role);
  }

  bool operator==(const Plan&) const = default;
};
BOOST_DESCRIBE_STRUCT(Plan, (), (definition, role))

/// As in `raid/2`. Waves count from 1.
std::string wave_name(std::string_view encounter, std::int64_t wave);
/// The encounter and the wave, if it is such a name.
std::optional<std::pair<std::string_view, std::int64_t>> split_wave_name(std::string_view name);
/// The set for a wave, with no name and in no zone.
SpawnSetDefinition set_for(const WaveDefinition& wave);

}  // namespace populace

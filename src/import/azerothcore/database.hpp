#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <populace/geometry.hpp>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "src/import/azerothcore/dump_row.hpp"
#include "src/import/report.hpp"

namespace populace::azerothcore {

/// In the order of `pool_members.type`.
enum class SpawnType : std::uint8_t { creature, object, pool };

/// Each type is numbered by itself.
struct SpawnId {
  SpawnType type = SpawnType::creature;
  std::int64_t number = 0;

  /// As in "creature-12".
  [[nodiscard]] std::string name() const;
  auto operator<=>(const SpawnId&) const = default;
};

/// A row of `creature` or `gameobject`.
struct SpawnRow {
  Origin origin{};
  std::array<std::uint32_t, 3> kinds{};  ///< 0 is none
  std::uint32_t map = 0;
  Pose pose{};
  std::int32_t delay_seconds = 0;  ///< cut to a second more than the limit on delays
  bool in_any_difficulty = true;
  const std::string* appearance = nullptr;  ///< JSON
};

struct PoolRow {
  Origin origin{};
  std::int64_t max_limit = 0;
};

struct MemberRow {
  Origin origin{};
  std::int64_t pool = 0;
  double chance = 0;  ///< in percent
};

struct EventRow {
  Origin origin{};
  std::optional<std::string> start{};  ///< "YYYY-MM-DD HH:MM:SS", if it is written as it should be
  std::optional<std::string> end{};
  std::int64_t period_minutes = 0;
  std::int64_t length_minutes = 0;
  std::int64_t holiday = 0;
  std::int64_t holiday_stage = 0;
  bool is_world_event = false;
  std::string description{};
};

struct LinkRow {
  Origin origin{};
  SpawnId master{};
};

/// A row that is all key.
struct RelationRow {
  Origin origin{};
};

/// The rows of a world database that bear on spawning, as they were written. They point into it, so
/// it cannot be copied.
struct Database {
  Database() = default;
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  std::map<SpawnId, SpawnRow> spawns;
  std::map<std::int64_t, PoolRow> pools;
  std::map<SpawnId, MemberRow> members;
  std::map<std::int64_t, EventRow> events;
  /// An event's number is negative for what is absent during it.
  std::map<std::pair<SpawnId, std::int64_t>, RelationRow> in_events;
  /// By the dependant, and its master's type.
  std::map<std::pair<SpawnId, SpawnType>, LinkRow> links;

  std::set<std::string> texts;  ///< that rows share
};

void read_database(const std::vector<std::filesystem::path>& files, Database& database,
                   SourceErrors& errors, ImportReport& notes);

}  // namespace populace::azerothcore

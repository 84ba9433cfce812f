#include "src/import/azerothcore/pruning.hpp"

#include <algorithm>
#include <populace/limits.hpp>
#include <string_view>

namespace populace::azerothcore {
namespace {

/// `fault` answers why a row is skipped, or nothing.
template <class Table, class Fault>
void skip_rows(Table& table, ImportReport& notes, Fault fault) {
  std::erase_if(table, [&](const auto& entry) {
    const std::string_view what = fault(entry.first, entry.second);
    if (!what.empty()) {
      notes.count(what, entry.second.origin.text());
    }
    return !what.empty();
  });
}

bool exists(const Database& database, SpawnId id) {
  return id.type == SpawnType::pool ? database.pools.contains(id.number)
                                    : database.spawns.contains(id);
}

void prune_spawns(Database& database, ImportReport& notes) {
  skip_rows(database.spawns, notes, [](SpawnId /*id*/, const SpawnRow& spawn) {
    if (!spawn.in_any_difficulty) {
      return "spawns skipped, as they are in no difficulty (spawnMask 0)";
    }
    if (spawn.delay_seconds < 0) {
      return "spawns skipped, as only a script shows them (a delay below 0)";
    }
    return spawn.kinds[0] == 0 ? "spawns skipped, as their id is 0" : "";
  });
  for (auto& [id, spawn] : database.spawns) {
    if (spawn.delay_seconds == 0) {
      notes.count("delays of 0 made the default delay", spawn.origin.text());
    } else if (spawn.delay_seconds > limits::delay_seconds) {
      spawn.delay_seconds = static_cast<std::int32_t>(limits::delay_seconds);
      notes.count("delays cut to 10 years", spawn.origin.text());
    }
  }
}

/// Follows the mothers from each pool, and cuts the link that leads back into that walk.
void cut_cycles(Database& database, ImportReport& notes) {
  std::map<std::int64_t, std::int64_t> first_reached_from;
  for (const auto& [start, row] : database.pools) {
    auto link = database.members.end();
    for (auto pool = start;; pool = link->second.pool) {
      if (const auto [reached, fresh] = first_reached_from.try_emplace(pool, start); !fresh) {
        if (reached->second == start) {
          notes.count("pool members skipped, as they make a cycle", link->second.origin.text());
          database.members.erase(link);
        }
        break;
      }
      link = database.members.find({.type = SpawnType::pool, .number = pool});
      if (link == database.members.end()) {
        break;
      }
    }
  }
}

}  // namespace

void prune(Database& database, const std::set<std::uint32_t>& dungeons, ImportReport& notes) {
  prune_spawns(database, notes);
  skip_rows(database.members, notes, [&](SpawnId id, const MemberRow& member) {
    if (!exists(database, id)) {
      return "pool members skipped, as they are missing or skipped";
    }
    if (!database.pools.contains(member.pool)) {
      return "warning: rows of pools skipped, as their pool is missing; the member stands alone";
    }
    return member.chance < 0 || member.chance > 100
               ? "warning: rows of pools skipped, as their chance is not 0 to 100; the member "
                 "stands alone"
               : "";
  });
  cut_cycles(database, notes);
  skip_rows(database.events, notes, [](std::int64_t number, const EventRow& /*event*/) {
    return number == 0 ? "events skipped, as their number is 0" : "";
  });
  // Without the table of events, keep these rows, or every holiday would last all year.
  const bool knows_events = !database.events.empty();
  skip_rows(database.in_events, notes, [&](const auto& key, const RelationRow& /*row*/) {
    const auto& [id, event] = key;
    if (!exists(database, id)) {
      return "rows of events skipped, as their spawn or pool is missing or skipped";
    }
    return event == 0 || (knows_events && !database.events.contains(std::abs(event)))
               ? "warning: rows of events skipped, as their event is missing; the spawn ignores it"
               : "";
  });
  skip_rows(database.links, notes, [&](const auto& key, const LinkRow& link) {
    if (!exists(database, key.first) || !exists(database, link.master)) {
      return "links skipped, as one of their spawns is missing or skipped";
    }
    const auto here = database.spawns.at(key.first).map;
    const auto there = database.spawns.at(link.master).map;
    return here != there && (dungeons.contains(here) || dungeons.contains(there))
               ? "links skipped, as they lead into or out of a dungeon"
               : "";
  });
}

}  // namespace populace::azerothcore

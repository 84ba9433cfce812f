#pragma once

#include <boost/describe/class.hpp>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <populace/time.hpp>
#include <string>

#include "src/simulate/scenario_notes.hpp"
#include "src/simulate/table.hpp"

namespace populace {

/// What exists at the end of a run, and what happened during it.
struct ZoneFigures {
  std::int64_t spawners = 0;  ///< templates included; not sets, bosses or encounters
  std::int64_t target = 0;    ///< their counts, a template's for each active instance
  std::int64_t alive = 0;     ///< in the world, owned or not
  std::int64_t spawned = 0;
  std::int64_t removed = 0;
  std::int64_t despawned = 0;
  std::int64_t refused = 0;

  ZoneFigures& operator+=(const ZoneFigures& other);
  bool operator==(const ZoneFigures&) const = default;
};
BOOST_DESCRIBE_STRUCT(ZoneFigures, (),
                      (spawners, target, alive, spawned, removed, despawned, refused))

struct EncounterFigures {
  std::int64_t count = 0;  ///< at the end of the run
  std::int64_t waves_started = 0;
  std::int64_t cleared = 0;
  std::int64_t failed = 0;

  bool operator==(const EncounterFigures&) const = default;
};
BOOST_DESCRIBE_STRUCT(EncounterFigures, (), (count, waves_started, cleared, failed))

/// Its own figures are the sums of `by_zone`.
struct Summary : ZoneFigures, ScenarioNotes {
  Time t{};  ///< the end of the run
  std::uint64_t seed = 0;
  std::int64_t zones = 0;  ///< that have spawners
  std::int64_t sets = 0;   ///< still running
  std::int64_t bosses = 0;
  std::map<std::string, ZoneFigures> by_zone{};
  std::optional<EncounterFigures> encounters{};  ///< if the world has had any
  std::optional<FigureTable> table{};            ///< by kind, spawner or tag, if one was asked for
  FigureTable hunts{};
};
BOOST_DESCRIBE_STRUCT(Summary, (ZoneFigures), (t, seed, zones, sets, bosses))

/// One JSON object on one line.
std::string summary_json(const Summary& summary);

/// The tables for people. Past `most_zones`, it keeps those with refusals, then the most populous,
/// and sums up the rest.
std::string summary_table(const Summary& summary, std::size_t most_zones);

}  // namespace populace

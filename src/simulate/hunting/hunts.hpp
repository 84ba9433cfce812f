#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "src/simulate/declarations.hpp"
#include "src/simulate/hunting/hunters.hpp"
#include "src/simulate/table.hpp"

namespace populace {

/// The parties that a scenario's `hunt` commands make, and their figures.
class Hunts {
 public:
  /// The figures leave out the time before `measured_from`.
  Hunts(Deployment& deployment, const Census& census, const Declarations& declared,
        std::uint64_t seed, Time measured_from);

  /// The service and the world must be up.
  Outcome play(Hunt hunt);
  /// A command that has succeeded.
  void hear(const Command& command);

  [[nodiscard]] Hunters& hunters() { return hunters_; }

  /// Moves the hunters among `players`, which are sorted by name, to where they are now, between
  /// two of their reports.
  void bring_up_to_date(std::vector<MovePlayer>& players) const;

  [[nodiscard]] FigureTable figures(Time end) const;

 private:
  void shrink(Party& party, std::int64_t players);
  void redirect(Party& party, const Hunt& hunt);
  void grow(Party& party, std::int64_t players);

  Deployment& deployment_;
  const Declarations& declared_;
  Seed seed_;
  Time measured_from_;
  HuntingGrounds grounds_;
  Hunters hunters_;
  std::map<std::string, Party> parties_;  ///< those that have ended too
  std::uint64_t last_serial_ = 0;
};

}  // namespace populace

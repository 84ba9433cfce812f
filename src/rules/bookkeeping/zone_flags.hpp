#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <populace/ticket.hpp>
#include <populace/time.hpp>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "src/rules/bookkeeping/flag_set.hpp"
#include "src/rules/bookkeeping/wake_queue.hpp"
#include "src/rules/owners/surroundings.hpp"

namespace populace {

/// The flags that one zone or instance sees: the world's and its own. It knows which spawners watch
/// each, counts the rises that they ask for, and clears what a reset clears.
class ZoneFlags {
 public:
  struct OwnFlag {
    std::string flag{};
    bool value = true;
    std::optional<Time> until{};
    bool changed = true;  ///< else only `until` is new
  };
  struct Rises {
    std::uint64_t count = 0;  ///< as the zone has seen them
    std::uint64_t world = 0;  ///< the home partition's number for the last one of the world's flag
  };
  /// What the zone must store, send home and tell its spawners.
  struct Effects {
    std::vector<OwnFlag> own{};
    std::map<std::string, std::optional<Rises>> rises{};  ///< nothing once it is no longer counted
    std::set<std::string> world_clears{};                 ///< call `hide` for each
    std::set<LifeId> concerned{};
  };

  /// In an instance, spawners write its own flags. Elsewhere they write the world's.
  ZoneFlags(FlagSnapshot world, bool is_instance)
      : world_{std::move(world)}, is_instance_{is_instance} {}

  void restore(const std::string& flag, std::optional<Time> until);
  void restore(const std::string& flag, Rises rises);

  /// The subscription must last until `unsubscribe`.
  void subscribe(LifeId life, const Subscription& subscription);
  void unsubscribe(LifeId life, const Subscription& subscription);

  void set_own(const std::string& flag, bool value, std::optional<Time> until = {});
  void set_world(FlagSnapshot world, const std::string& changed);
  /// A higher number than the last is a rise, whatever the flag's value is by now.
  void note_world_rise(const std::string& flag, std::uint64_t number);

  /// A world flag counts as cleared from now until the home partition has acted on the dispatch.
  void hide(const std::string& flag, std::uint64_t dispatch);
  void reveal_up_to(std::uint64_t dispatch);

  [[nodiscard]] std::optional<Time> next_expiry() const { return expiries_.next(); }
  void expire(Time now);

  [[nodiscard]] bool has_effects() const { return has_effects_; }
  Effects take_effects();

  [[nodiscard]] WatchedFlags watched_by(const Subscription& subscription) const;
  [[nodiscard]] const FlagSet& own() const { return own_; }

 private:
  struct Counted {
    std::optional<Rises> rises{};  ///< nothing until the world's number is known
    std::map<LifeId, const Subscription*> counters{};
  };

  [[nodiscard]] bool is_set(const std::string& flag) const;
  void count_rise(const std::string& flag);
  void concern(const std::string& flag);
  Effects& effects();

  FlagSnapshot world_;
  bool is_instance_;
  FlagSet own_;
  WakeQueue<std::string> expiries_;
  std::map<std::string, std::uint64_t> hidden_;
  std::map<std::string, std::set<LifeId>> watchers_;
  std::map<std::string, Counted> counted_;
  std::vector<std::string> maybe_uncounted_;
  Effects effects_;
  bool has_effects_ = false;
};

}  // namespace populace

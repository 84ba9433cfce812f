#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "actors/protocol/commits.hpp"
#include "actors/protocol/hub.hpp"
#include "actors/registry/callers.hpp"
#include "src/placement/random.hpp"

namespace populace {

/// The home partition's counters and its next batch, and the actors that a batch goes to.
class HomePartition {
 public:
  HomePartition(Self self, caf::actor committer, caf::actor ticker, caf::actor hub,
                Callers& callers, PartitionRows& rows);

  [[nodiscard]] const Self& self() const { return self_; }
  [[nodiscard]] const RunSettings& settings() const { return self_.settings(); }
  [[nodiscard]] const caf::actor& committer() const { return committer_; }
  [[nodiscard]] const caf::actor& ticker() const { return ticker_; }
  [[nodiscard]] Callers& callers() const { return *callers_; }
  [[nodiscard]] bool in_cluster() const { return static_cast<bool>(hub_); }

  void put(const Row& row);
  void erase(const Row& row) { batch_.writes.push_back(erase_row(row)); }

  // These leave once all that was written before them is committed.
  void answer(std::optional<Answer> answer);
  void raise(std::vector<Event> events);
  void order(Epoch epoch, Order order) { batch_.outputs.add_order(epoch, std::move(order)); }
  void send_to_hub(HubInput input) { mail_.inputs.push_back(std::move(input)); }

  /// Sends the hub what waited for a commit. Call it for each that `frees_mail`.
  void release_mail();

  /// Hands out the next number of one of `CountersRow`'s counters.
  template <class Id>
  Id next(Id CountersRow::* counter) {
    counters_changed_ = true;
    return counters_.*counter = Id{number(counters_.*counter) + 1};
  }
  std::uint64_t next_rise() {
    counters_changed_ = true;
    return ++counters_.rise;
  }
  [[nodiscard]] const CountersRow& counters() const { return counters_; }
  void raise_epoch_to(Epoch epoch);

  /// The seed for the next run of a named spawner, set or instance. Each ended run changes it.
  [[nodiscard]] std::uint64_t seed_for(Seed name) const;
  void count_ended_run(Seed name);

  void flush();

 private:
  static std::uint16_t bucket_of(Seed name) { return static_cast<std::uint16_t>(name.value()); }

  Self self_;
  caf::actor committer_;
  caf::actor ticker_;
  caf::actor hub_;
  Callers* callers_;
  CountersRow counters_;
  bool counters_changed_ = true;
  std::unordered_map<std::uint16_t, std::uint64_t> ended_runs_;
  Batch batch_;
  ToHub mail_;
  std::deque<ToHub> uncommitted_mail_;
};

}  // namespace populace

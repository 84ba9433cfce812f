#pragma once

#include <cstdint>
#include <deque>
#include <populace/options.hpp>
#include <populace/store.hpp>
#include <string>
#include <vector>

#include "src/state/rows.hpp"

namespace populace {

/// Numbers events, and writes the newest of them and of the answers to `request_id`s along with
/// the state that caused them.
class Journal {
 public:
  /// Numbers events and writes nothing, for a store that ends with the service.
  Journal() = default;
  /// Goes on from the rows of the journal partition.
  Journal(PartitionRows& rows, const SpawnerOptions& options);

  void number_events(std::vector<Event>& events);
  void note_answer(FirstAnswer answer);

  /// What to add to the next commit. `others_write` says whether that has anything else in it.
  std::vector<Write> take_writes(Time now, bool others_write);

 private:
  bool writes_ = false;
  std::uint64_t kept_events_ = 0;
  std::uint64_t kept_requests_ = 0;
  JournalRow state_;
  std::uint64_t written_event_ = 0;
  std::vector<Event> new_events_;
  std::deque<std::uint64_t> event_rows_;  ///< their keys, oldest first
  std::uint64_t first_request_ = 1;
  std::uint64_t next_request_ = 1;
  std::vector<Write> pending_;
};

}  // namespace populace

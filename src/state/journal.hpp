#pragma once

#include <cstdint>
#include <populace/options.hpp>
#include <populace/store.hpp>
#include <string>
#include <vector>

#include "src/state/kept_events.hpp"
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
  /// Refusals or the other events. Each has rows of its own.
  struct Stream {
    NewestItems<Event> unwritten;
    NewestItems<std::uint64_t> rows;  ///< their keys
  };

  Stream& stream_of(const Event& event) { return is_refusal(event) ? refusals_ : others_; }
  void add_row(Stream& stream, std::uint64_t key, std::int64_t weight);
  void write_row(Stream& stream);

  bool writes_ = false;
  std::int64_t kept_events_ = 0;
  std::uint64_t kept_requests_ = 0;
  JournalRow state_;
  std::uint64_t written_event_ = 0;
  Stream others_{NewestItems<Event>{kept_events_}, NewestItems<std::uint64_t>{kept_events_}};
  Stream refusals_ = others_;
  std::uint64_t first_request_ = 1;
  std::uint64_t next_request_ = 1;
  std::vector<Write> pending_;
};

}  // namespace populace

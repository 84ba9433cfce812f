#include "src/state/journal.hpp"

#include <algorithm>
#include <utility>

namespace populace {

Journal::Journal(PartitionRows& rows, const SpawnerOptions& options)
    : writes_{true},
      kept_events_{options.kept_events},
      kept_requests_{static_cast<std::uint64_t>(options.kept_requests)},
      state_{rows.only<JournalRow>().value_or(JournalRow{})},
      written_event_{state_.last_event} {
  const auto& stored = rows.all<EventsRow>();
  const bool has_jumped = !stored.empty() && stored.back().last != state_.last_event;
  for (const auto& [last, events] : stored) {
    std::int64_t others = 0;  // a row of format 1 or 2 may have both
    for (const auto& event : events) {
      others += is_refusal(event) ? 0 : kept_weight(event);
    }
    if (has_jumped) {
      pending_.push_back(erase_row(EventsRow{.last = last}));
    } else if (others > 0) {
      add_row(others_, last, others);
    } else {
      add_row(refusals_, last, std::ssize(events));
    }
  }
  if (const auto& requests = rows.all<RequestRow>(); !requests.empty()) {
    first_request_ = requests.front().number;
    next_request_ = requests.back().number + 1;
  }
}

void Journal::number_events(std::vector<Event>& events) {
  for (auto& event : events) {
    std::visit([&](EventHeader& header) { header.seq = ++state_.last_event; }, event);
    if (kept_events_ > 0) {
      stream_of(event).unwritten.push(event, kept_weight(event), [](const Event& /*dropped*/) {});
    }
  }
}

void Journal::note_answer(FirstAnswer answer) {
  if (!writes_) {
    return;
  }
  pending_.push_back(put_row(RequestRow{.number = next_request_++,
                                        .request_id = std::move(answer.request_id),
                                        .outcome = std::move(answer.outcome),
                                        .command = answer.command}));
  while (next_request_ - first_request_ > kept_requests_) {
    pending_.push_back(erase_row(RequestRow{.number = first_request_++}));
  }
}

std::vector<Write> Journal::take_writes(Time now, bool others_write) {
  write_row(others_);
  write_row(refusals_);
  const bool numbered = std::exchange(written_event_, state_.last_event) != state_.last_event;
  if (writes_ && (others_write || numbered || !pending_.empty())) {
    state_.time = now;
    pending_.push_back(put_row(state_));
  }
  return std::exchange(pending_, {});
}

void Journal::add_row(Stream& stream, std::uint64_t key, std::int64_t weight) {
  stream.rows.push(key, weight, [this](std::uint64_t dropped) {
    pending_.push_back(erase_row(EventsRow{.last = dropped}));
  });
}

void Journal::write_row(Stream& stream) {
  constexpr std::int64_t most_in_a_row = 100;  // a large row slows every search that passes it
  if (stream.unwritten.items().empty()) {
    return;
  }
  auto events = stream.unwritten.take();
  while (!events.empty()) {
    EventsRow row;
    std::int64_t weight = 0;
    for (; !events.empty() && weight < most_in_a_row; events.pop_front()) {
      weight += kept_weight(events.front());
      row.events.push_back(std::move(events.front()));
    }
    const auto last = row.last = seq_of(row.events.back());
    pending_.push_back(put_row(Row{std::move(row)}));
    add_row(stream, last, weight);
  }
}

}  // namespace populace

#include "src/state/journal.hpp"

#include <algorithm>
#include <utility>

namespace populace {

Journal::Journal(PartitionRows& rows, const SpawnerOptions& options)
    : writes_{true},
      kept_events_{static_cast<std::uint64_t>(options.kept_events)},
      kept_requests_{static_cast<std::uint64_t>(options.kept_requests)},
      state_{rows.only<JournalRow>().value_or(JournalRow{})},
      written_event_{state_.last_event} {
  for (const auto& row : rows.all<EventsRow>()) {
    event_rows_.push_back(row.last);
  }
  if (const auto& requests = rows.all<RequestRow>(); !requests.empty()) {
    first_request_ = requests.front().number;
    next_request_ = requests.back().number + 1;
  }
}

void Journal::number_events(std::vector<Event>& events) {
  for (auto& event : events) {
    std::visit([&](EventHeader& header) { header.seq = ++state_.last_event; }, event);
  }
  const auto kept = static_cast<std::ptrdiff_t>(std::min<std::size_t>(events.size(), kept_events_));
  new_events_.insert(new_events_.end(), events.end() - kept, events.end());
  if (new_events_.size() > 2 * kept_events_ || kept < std::ssize(events)) {
    new_events_.erase(new_events_.begin(),
                      new_events_.end() - static_cast<std::ptrdiff_t>(kept_events_));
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
  if (!new_events_.empty()) {
    event_rows_.push_back(state_.last_event);
    pending_.push_back(
        put_row(EventsRow{.last = state_.last_event, .events = std::exchange(new_events_, {})}));
  }
  while (!event_rows_.empty() && event_rows_.front() + kept_events_ <= state_.last_event) {
    pending_.push_back(erase_row(EventsRow{.last = event_rows_.front()}));
    event_rows_.pop_front();
  }
  const bool numbered = std::exchange(written_event_, state_.last_event) != state_.last_event;
  if (writes_ && (others_write || numbered || !pending_.empty())) {
    state_.time = now;
    pending_.push_back(put_row(state_));
  }
  return std::exchange(pending_, {});
}

}  // namespace populace

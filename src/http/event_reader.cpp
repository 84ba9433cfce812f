#include "src/http/event_reader.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <populace/json.hpp>
#include <utility>

#include "src/state/kept_events.hpp"

namespace populace {
namespace {

/// A slow reader holds one chunk of its own, which passes this by at most an event.
constexpr std::size_t event_chunk_bytes = std::size_t{64} << 10U;

}  // namespace

void EventReader::start(std::optional<std::uint64_t> after, std::uint64_t last_event) {
  last_seq_ = after.value_or(last_event);
  const auto passed = std::min(last_seq_, last_event);
  cursor_.seek(passed);
  const auto first = cursor_.batch({});
  if (!after) {
    text_ = fmt::format("id: {}\n\n", last_event);  // so that it can resume before its first event
  } else if (!first || *after > last_event) {
    go_on_at(last_event + 1);
  }
  if (first) {
    const auto& events = first->events;
    offset_ = std::ranges::upper_bound(events, passed, {}, seq_of) - events.begin();
  }
}

std::optional<std::string> EventReader::next() {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::seconds{1};
  while (text_.size() < event_chunk_bytes && Clock::now() < deadline) {
    const auto batch = cursor_.batch(text_.empty() ? deadline : Clock::time_point{});
    if (!batch) {
      break;
    }
    read(*batch);
  }
  if (!text_.empty()) {
    return std::exchange(text_, {});
  }
  if (told_too_slow_ || cursor_.has_finished()) {
    return std::nullopt;
  }
  if (cursor_.is_overtaken()) {
    told_too_slow_ = true;
    return "data: {\"event\":\"reader_too_slow\"}\n\n";
  }
  return ++quiet_seconds_ % 15 == 0 ? ":\n\n" : "";  // proxies close a connection that stays silent
}

void EventReader::read(const LoggedBatch& batch) {
  // An empty range marks a gap, after which a service that was restored may count from further
  // back.
  if (batch.first_seq - 1 > last_seq_ || batch.first_seq == batch.end_seq) {
    go_on_at(batch.first_seq);
  }
  for (; offset_ < batch.events.size(); ++offset_) {
    if (text_.size() >= event_chunk_bytes) {
      return;
    }
    if (const auto& event = batch.events[offset_]; filter_.passes(event)) {
      text_ += fmt::format("id: {}\ndata: ", seq_of(event));
      append_json_line(text_, event);
      text_ += "\n\n";
    }
  }
  last_seq_ = batch.end_seq - 1;
  offset_ = 0;
  cursor_.advance();
}

void EventReader::go_on_at(std::uint64_t seq) {
  if (std::exchange(last_seq_, seq - 1) != seq - 1) {
    text_ += fmt::format("data: {{\"event\":\"events_missed\",\"next\":{}}}\n\n", seq);
  }
}

}  // namespace populace

#include "src/state/kept_events.hpp"

#include <algorithm>
#include <iterator>
#include <map>

namespace populace {

std::int64_t kept_weight(const Event& event) {
  constexpr std::int64_t names_per_event = 100;
  std::int64_t names = 0;
  if (const auto* changed = std::get_if<AudienceChanged>(&event)) {
    names = std::ssize(changed->audience);
  } else if (const auto* spawned = std::get_if<Spawned>(&event);
             spawned != nullptr && spawned->audience) {
    names = std::ssize(*spawned->audience);
  }
  return 1 + names / names_per_event;
}

KeptEvents::KeptEvents(std::int64_t limit, std::vector<Event> stored, std::uint64_t last)
    : limit_{limit}, first_{last + 1}, last_{last} {
  std::map<std::uint64_t, Event*> by_seq;
  for (auto& event : stored) {
    by_seq.emplace(seq_of(event), &event);
  }
  if (!by_seq.contains(last) || limit_ == 0) {
    return;  // the numbers have jumped since these were stored
  }
  // What a gap held is not known until the first event that is no refusal.
  const auto other =
      std::ranges::find_if(by_seq, [](const auto& entry) { return !is_refusal(*entry.second); });
  first_ = other == by_seq.end() ? last : other->first;
  while (by_seq.contains(first_ - 1)) {
    --first_;
  }
  for (const auto& [seq, event] : by_seq) {
    keep(std::move(*event));
  }
}

void KeptEvents::add(const std::vector<Event>& events) {
  if (events.empty()) {
    return;
  }
  if (seq_of(events.front()) != last_ + 1) {
    skip_to(seq_of(events.front()));
  }
  last_ = seq_of(events.back());
  if (limit_ == 0) {
    first_ = last_ + 1;
    return;
  }
  for (const auto& event : events) {
    keep(event);
  }
}

void KeptEvents::skip_to(std::uint64_t next) {
  refusals_.take();
  others_.take();
  first_ = next;
  last_ = next - 1;
}

KeptEvents::Replay KeptEvents::since(std::uint64_t after) const {
  Replay replay{.next = std::max(std::min(after, last_) + 1, first_)};
  const auto rest_of = [&](const std::deque<Event>& kept) {
    return std::ranges::lower_bound(kept, replay.next, {}, seq_of);
  };
  std::merge(rest_of(others_.items()), others_.items().end(), rest_of(refusals_.items()),
             refusals_.items().end(), std::back_inserter(replay.events),
             [](const Event& a, const Event& b) { return seq_of(a) < seq_of(b); });
  return replay;
}

void KeptEvents::keep(Event event) {
  const auto weight = kept_weight(event);
  if (is_refusal(event)) {
    refusals_.push(std::move(event), weight, [](const Event& /*dropped*/) {});
  } else {
    others_.push(std::move(event), weight,
                 [this](const Event& dropped) { first_ = seq_of(dropped) + 1; });
  }
}

}  // namespace populace

#include "actors/registry/subscribers.hpp"

#include <algorithm>
#include <populace/caf_types.hpp>
#include <utility>

#include "actors/protocol/hub.hpp"
#include "actors/runtime/typed_messages.hpp"
#include "messages/json/fields.hpp"
#include "messages/pack/vocabulary.hpp"
#include "messages/text.hpp"

namespace populace {
namespace {

std::vector<Event> stored_events(PartitionRows& journal) {
  std::vector<Event> events;
  for (const auto& row : journal.all<EventsRow>()) {
    events.insert(events.end(), row.events.begin(), row.events.end());
  }
  return events;
}

PackedEvents packed_for_nodes(const std::vector<Event>& events) {
  return {.bytes = std::make_shared<const std::string>(pack(events))};
}

}  // namespace

Subscribers::Subscribers(Self self, std::int64_t kept_events, PartitionRows& journal)
    : self_{std::move(self)},
      last_event_{journal.only<JournalRow>().value_or(JournalRow{}).last_event},
      kept_{kept_events, stored_events(journal), last_event_} {}

Expected<void> Subscribers::subscribe(const caf::actor& subscriber, const Subscribe& subscription) {
  Subscriber added{.actor = subscriber, .batched = subscription.batched};
  if (!subscription.events) {
    added.wanted.set();
  }
  for (const auto& tag : subscription.events.value_or(std::vector<std::string>{})) {
    const auto* known = std::ranges::find(tags_of<Event>, tag);
    if (known == tags_of<Event>.end()) {
      return failure(ErrorCode::invalid_argument, "there is no event " + quote(tag));
    }
    added.wanted.set(known - tags_of<Event>.begin());
  }
  forget(subscriber.address());
  if (added.wanted.any()) {
    if (subscription.after) {
      resume(added, *subscription.after);
    }
    self_.watch(subscriber);
    subscribers_.push_back(std::move(added));
  }
  return {};
}

void Subscribers::subscribe_node(const caf::actor& node, std::uint64_t after) {
  resume({.actor = node, .is_node = true}, after);
  self_.watch(node);
  nodes_.push_back(node);
}

void Subscribers::forget(const caf::actor_addr& subscriber) {
  std::erase_if(nodes_, [&](const caf::actor& node) { return node.address() == subscriber; });
  std::erase_if(subscribers_, [&](const auto& one) { return one.actor.address() == subscriber; });
}

void Subscribers::publish(std::vector<Event> events) {
  if (events.empty()) {
    return;
  }
  last_event_ = seq_of(events.back());
  kept_.add(events);
  if (!nodes_.empty()) {
    const auto packed = packed_for_nodes(events);
    for (const auto& node : nodes_) {
      self_.send(node, packed);
    }
  }
  for (std::size_t index = 1; index < subscribers_.size(); ++index) {
    tell(subscribers_[index], events);
  }
  if (!subscribers_.empty()) {
    tell(subscribers_.front(), std::move(events));
  }
}

void Subscribers::miss(const EventsMissed& missed) {
  last_event_ = missed.next - 1;
  kept_.skip_to(missed.next);
  for (const auto& subscriber : subscribers_) {
    self_.send(subscriber.actor, missed);
  }
}

void Subscribers::resume(const Subscriber& subscriber, std::uint64_t after) const {
  auto [next, events] = kept_.since(after);
  if (next - 1 != after) {
    self_.send(subscriber.actor, EventsMissed{.next = next});
  }
  tell(subscriber, std::move(events));
}

void Subscribers::tell(const Subscriber& subscriber, std::vector<Event> events) const {
  if (subscriber.is_node) {
    self_.send(subscriber.actor, packed_for_nodes(events));
    return;
  }
  std::erase_if(events, [&](const Event& event) { return !subscriber.wanted[event.index()]; });
  if (!subscriber.batched) {
    for (auto& event : events) {
      send_event(self_, subscriber.actor, std::move(event));
    }
  } else if (!events.empty()) {
    self_.send(subscriber.actor, EventBatch{.events = std::move(events)});
  }
}

}  // namespace populace

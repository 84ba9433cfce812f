#include "src/http/event_filter.hpp"

#include <charconv>

#include "messages/overloaded.hpp"

namespace populace {

SpawnerRef parse_spawner_ref(const std::string& text) {
  const auto* end = text.data() + text.size();
  std::uint64_t id = 0;
  const auto [rest, error] = std::from_chars(text.data(), end, id);
  return error == std::errc{} && rest == end ? SpawnerRef{SpawnerId{id}} : SpawnerRef{text};
}

void EventFilter::add_spawner(const SpawnerRef& spawner) {
  std::visit(Overloaded{[this](SpawnerId id) { ids_.insert(id); },
                        [this](const std::string& name) { names_.insert(name); }},
             spawner);
}

bool EventFilter::passes(const Event& event) const {
  if (types_.any() && !types_[event.index()]) {
    return false;
  }
  const bool any_spawner = ids_.empty() && names_.empty();
  const bool any_zone = zones_.empty();
  const auto of_owner = [&](const OwnerHeader& owner) {
    return (any_spawner || ids_.contains(owner.spawner) || names_.contains(owner.name)) &&
           (any_zone || zones_.contains(owner.zone));
  };
  const auto of_flag = [&](const FlagChanged& change) {
    return any_spawner && (any_zone || (change.zone && zones_.contains(*change.zone)));
  };
  const auto of_world = [&](const EventHeader& /*other*/) { return any_spawner && any_zone; };
  return std::visit(Overloaded{of_owner, of_flag, of_world}, event);
}

}  // namespace populace

#include "src/c/callbacks.hpp"

#include <cstdio>
#include <populace/json.hpp>
#include <variant>
#include <vector>

#include "messages/json/writer.hpp"
#include "src/service/scoped_value.hpp"

namespace populace::c {
namespace {

populace_pose to_c(const Pose& pose) {
  return {.x = pose.x, .z = pose.z, .y = pose.y, .facing = pose.facing};
}

/// Null if there is none; else its JSON, which is kept in `text`.
const char* to_c(const Payload& payload, std::string& text) {
  if (!payload) {
    return nullptr;
  }
  JsonWriter{text}.payload(payload);
  return text.c_str();
}

/// Null if there are none; else a list that ends in a null, which is kept in `list`.
const char* const* to_c(const std::optional<std::vector<std::string>>& names,
                        std::vector<const char*>& list) {
  if (!names) {
    return nullptr;
  }
  for (const auto& name : *names) {
    list.push_back(name.c_str());
  }
  list.push_back(nullptr);
  return list.data();
}

template <class SomeEvent>
populace_event to_c(const SomeEvent& event, const char* json) {
  populace_event given{.size = sizeof given,
                       .type = SomeEvent::tag.data(),  // NOLINT(*-data-usage): of a literal
                       .json = json,
                       .seq = event.seq,
                       .spawner = 0,
                       .name = "",
                       .entity = 0};
  if constexpr (std::derived_from<SomeEvent, OwnerHeader>) {
    given.spawner = number(event.spawner);
    given.name = event.name.c_str();
  }
  if constexpr (requires { event.entity; }) {
    given.entity = number(event.entity);
  }
  return given;
}

}  // namespace

std::optional<NewEntity> Callbacks::spawn(const SpawnOrder& order) {
  if (!connected_) {
    return std::nullopt;
  }
  std::string appearance;
  std::string state;
  std::vector<const char*> audience;
  const populace_order given{.size = sizeof given,
                             .spawner = number(order.spawner),
                             .name = order.name.c_str(),
                             .zone = order.zone.c_str(),
                             .instance = number(order.instance),
                             .kind = order.kind.c_str(),
                             .appearance = to_c(order.appearance, appearance),
                             .state = to_c(order.state, state),
                             .audience = to_c(order.audience, audience),
                             .restored = order.restored,
                             .power = order.power.value_or(0)};
  auto pose = to_c(order.pose);
  const ScopedValue during{running_, Running::outside_actors};
  const EntityId entity{game_.spawn(game_.context, &given, &pose)};
  if (entity == EntityId{}) {
    return std::nullopt;
  }
  const auto stands = from_c(pose);
  return NewEntity{.entity = entity,
                   .adjusted = stands == order.pose ? std::nullopt : std::optional{stands}};
}

void Callbacks::despawn(EntityId entity) {
  if (connected_) {
    const ScopedValue during{running_, Running::outside_actors};
    game_.despawn(game_.context, number(entity));
  }
}

std::optional<Pose> Callbacks::place(const PlacementCandidate& candidate) {
  if (!connected_) {
    return std::nullopt;  // the next start tries again
  }
  const populace_candidate given{.size = sizeof given,
                                 .spawner = number(candidate.spawner),
                                 .job = number(candidate.job),
                                 .zone = candidate_zone_.assign(candidate.zone).c_str(),
                                 .instance = number(candidate.instance),
                                 .kind = candidate_kind_.assign(candidate.kind).c_str()};
  auto pose = to_c(candidate.pose);
  const ScopedValue during{running_, Running::inside_actor};
  return game_.place(game_.context, &given, &pose) ? std::optional{from_c(pose)} : std::nullopt;
}

void Callbacks::deliver(const Event& event) {
  if (!connected_) {
    return;
  }
  event_json_.clear();
  append_json_line(event_json_, event);
  const auto given =
      std::visit([this](const auto& some) { return to_c(some, event_json_.c_str()); }, event);
  const ScopedValue during{running_, Running::outside_actors};
  game_.event(game_.context, &given);
}

void Callbacks::sink_it_(const spdlog::details::log_msg& message) {
  const std::string text{message.payload.data(), message.payload.size()};
  if (!connected_) {
    std::fprintf(stderr, "populace: %s\n", text.c_str());
    return;
  }
  const ScopedValue during{running_, Running::inside_actor};
  game_.log(game_.context,
            message.level < spdlog::level::err ? POPULACE_LOG_WARNING : POPULACE_LOG_ERROR,
            text.c_str());
}

}  // namespace populace::c

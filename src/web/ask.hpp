#pragma once

// How the page's code queries a service, whichever scheduler that runs on.

#include <cstddef>
#include <functional>
#include <optional>
#include <populace/commands.hpp>
#include <populace/world_protocol.hpp>
#include <utility>
#include <vector>

namespace populace {

/// Runs queries, and gives an outcome for each.
using AskService = std::function<std::vector<Outcome>(std::vector<Command>)>;

template <class Query>
Expected<typename Query::Result> ask_one(const AskService& ask, Query query) {
  auto outcome = std::move(ask({std::move(query)}).front());
  if (auto* error = std::get_if<Error>(&outcome)) {
    return tl::unexpected{std::move(*error)};
  }
  return std::get<typename Query::Result>(std::move(outcome));
}

/// Whether `get_spawner` answers for it, and an operator's commands pick it.
inline bool is_plain_or_template(OwnerType type) {
  return type == OwnerType::spawner || type == OwnerType::instance_template;
}

/// Every spawner, set, boss and encounter; or those of one place.
Expected<std::vector<SpawnerInfo>> ask_for_spawners(const AskService& ask,
                                                    const std::optional<InstanceRef>& place = {});

/// Every live entity; or those of one place, in whole pages until there are `enough`.
Expected<std::vector<EntityInfo>> ask_for_entities(const AskService& ask,
                                                   const std::optional<InstanceRef>& place = {},
                                                   std::optional<std::size_t> enough = {});

/// Leaves out the instances that have closed. It asks only about zones where `status` counts fewer.
std::vector<InstanceRef> still_open(const AskService& ask, const Status& status,
                                    std::vector<InstanceRef> instances);

}  // namespace populace

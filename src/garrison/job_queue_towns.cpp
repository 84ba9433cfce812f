// The town commands.

#include <utility>

#include "src/garrison/job_queue.hpp"

namespace populace {
namespace {

std::vector<TownPost> for_side(std::vector<TownPost> posts,
                               const std::optional<std::string>& side) {
  if (side) {
    for (auto& post : posts) {
      post.side = side;
    }
  }
  return posts;
}

EnqueueGeneration order_for(const TownPost& post) {
  const auto& town = *post.town;
  return {
      .zone = post.zone,
      .x = town.x,
      .z = town.z,
      .radius = Spread{.min = town.radius, .nominal = 1.5 * town.radius, .max = 2 * town.radius},
      .side = post.side};
}

}  // namespace

/// The fields that the three town commands share.
struct JobQueue::TownChoice {
  template <class Command>
  explicit TownChoice(const Command& command)
      : min_radius{command.min_town_radius},
        max_radius{command.max_town_radius},
        chance{command.chance},
        garrison{command.garrison},
        skip_occupied{command.skip_occupied} {}

  [[nodiscard]] bool takes(const Town& town, Random& random) const {
    if (town.radius < min_radius || town.radius > max_radius.value_or(town.radius)) {
      return false;
    }
    const double odds = chance ? *chance : random.uniform();
    return random.uniform() < odds;
  }

  double min_radius;
  std::optional<double> max_radius;
  std::optional<double> chance;
  std::optional<std::string> garrison;
  bool skip_occupied;
};

Expected<GetTowns::Result> JobQueue::get_towns(const GetTowns& command, Time /*now*/) const {
  if (!command.zone) {
    return towns_.all_towns();
  }
  return towns_.in_zone(*command.zone).map([](const std::vector<TownPost>& posts) {
    std::vector<Town> towns;
    towns.reserve(posts.size());
    for (const auto& post : posts) {
      towns.push_back(*post.town);
    }
    return towns;
  });
}

Expected<std::vector<JobId>> JobQueue::spawn_towns_zone(const SpawnTownsZone& command, Time now,
                                                        std::int64_t free_slots,
                                                        const HasUnitsLeft& has_units_left) {
  return towns_.in_zone(command.zone).and_then([&](std::vector<TownPost> posts) {
    return garrison_towns(for_side(std::move(posts), command.side), TownChoice{command}, now,
                          free_slots, has_units_left);
  });
}

Expected<std::vector<JobId>> JobQueue::spawn_towns_all_zones(const SpawnTownsAllZones& command,
                                                             Time now, std::int64_t free_slots,
                                                             const HasUnitsLeft& has_units_left) {
  return garrison_towns(towns_.in_zones_with_sides(), TownChoice{command}, now, free_slots,
                        has_units_left);
}

Expected<std::vector<JobId>> JobQueue::spawn_towns_circle(const SpawnTownsCircle& command, Time now,
                                                          std::int64_t free_slots,
                                                          const HasUnitsLeft& has_units_left) {
  auto posts = towns_.in_circle(command.zone, {.x = command.x, .z = command.z}, command.radius);
  return garrison_towns(for_side(std::move(posts), command.side), TownChoice{command}, now,
                        free_slots, has_units_left);
}

Expected<std::vector<JobId>> JobQueue::garrison_towns(std::vector<TownPost> posts,
                                                      const TownChoice& choice, Time now,
                                                      std::int64_t free_slots,
                                                      const HasUnitsLeft& has_units_left) {
  const auto templates = templates_for(choice);
  if (!templates) {
    return tl::unexpected{templates.error()};
  }
  if (choice.skip_occupied) {
    drop_occupied(posts, has_units_left);
  }
  auto random = Random::from_state(state_.random_state);
  std::vector<JobRow> drafts;
  for (const auto& post : posts) {
    if (choice.takes(*post.town, random)) {
      const auto* definition = (*templates)[random.below(templates->size())];
      const JobId id{state_.jobs_queued + drafts.size() + 1};
      drafts.push_back(draft(id, *definition, order_for(post), now));
      drafts.back().record.town = post.town->name;
    }
  }
  auto ids = admit(std::move(drafts), free_slots);
  if (ids) {
    state_.random_state = random.state();
    effects_.changed.queue = state_;
  }
  return ids;
}

Expected<std::vector<const GarrisonDefinition*>> JobQueue::templates_for(
    const TownChoice& choice) const {
  if (choice.garrison) {
    return template_named(*choice.garrison).map([](const GarrisonDefinition* definition) {
      return std::vector{definition};
    });
  }
  std::vector<const GarrisonDefinition*> templates;
  for (const auto& [name, definition] : templates_) {
    if (definition.category == "town") {
      templates.push_back(&definition);
    }
  }
  if (templates.empty()) {
    return failure(ErrorCode::not_found,
                   "no garrison template has the category \"town\": add one, or give `garrison`");
  }
  return templates;
}

void JobQueue::drop_occupied(std::vector<TownPost>& posts,
                             const HasUnitsLeft& has_units_left) const {
  std::set<std::pair<TerrainId, std::string_view>> occupied;
  for (const auto& [id, job] : jobs_) {
    const auto& record = job.record;
    if (record.town && (unfinished_.contains(id) || (record.spawned && has_units_left(id)))) {
      occupied.emplace(terrains_->terrain_id_of(record.zone), *record.town);
    }
  }
  std::erase_if(posts, [&](const TownPost& post) {
    return occupied.contains({terrains_->terrain_id_of(post.zone), post.town->name});
  });
}

}  // namespace populace

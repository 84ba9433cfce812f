#include "src/rules/owners/blueprint.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "src/rules/spawning/rule_list.hpp"

namespace populace {
namespace {

Subscription subscription_of(const RuleSet& rules, const SpawnerDefinition& definition) {
  Subscription all;
  rule::for_each(rules, [&]<rule::WatchesClock Rule>(Rule) { all.clock = true; });
  rule::for_each(rules, [&]<rule::WatchesFlags Rule>(Rule) {
    std::ranges::move(Rule::watched_flags(definition), std::back_inserter(all.flags));
  });
  rule::for_each(rules, [&]<rule::WatchesPresence Rule>(Rule) {
    all.presence = true;
    std::ranges::move(Rule::watched_player_flags(definition), std::back_inserter(all.player_flags));
  });
  rule::for_each(rules, [&]<rule::WatchesPlayers Rule>(Rule) {
    const auto own = Rule::watched_players(definition);
    const auto others = all.players.value_or(own);
    all.players = {.distance = std::max(own.distance, others.distance),
                   .around_entities = own.around_entities || others.around_entities};
  });
  return all;
}

}  // namespace

Blueprint::Blueprint(Plan plan, const Calendar& calendar)
    : Plan{std::move(plan)}, area{definition}, windows{definition.when, calendar} {
  rules = rule::those_that_apply(*this);
  subscription.set(subscription_of(rules, definition));
}

const Payload& Blueprint::appearance_of(std::string_view kind) const {
  const auto own = std::ranges::find(definition.kinds, kind, &WeightedKind::kind);
  return own != definition.kinds.end() && own->appearance ? own->appearance : definition.appearance;
}

bool Blueprint::shares_points() const {
  return as<SetRole>() != nullptr || definition.radius > 0 ||
         std::ssize(definition.points) < definition.count;
}

std::optional<Box> Blueprint::reach(const Box& extent) const {
  // The bounds are inclusive, so rounding must not exclude a player on the edge.
  constexpr double slack = 1e-3;
  const auto& watch = subscription->players;
  return watch ? std::optional{extent.grown(watch->distance + slack)} : std::nullopt;
}

}  // namespace populace

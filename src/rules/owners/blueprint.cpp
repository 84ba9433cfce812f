#include "src/rules/owners/blueprint.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "src/rules/spawning/rule_list.hpp"

namespace populace {
namespace {

template <class Kind>
const Payload* own_appearance(const std::vector<Kind>& kinds, std::string_view kind) {
  const auto found = std::ranges::find(kinds, kind, &Kind::kind);
  return found != kinds.end() && found->appearance ? &found->appearance : nullptr;
}

Subscription subscription_of(const Blueprint& blueprint) {
  const auto& rules = blueprint.rules;
  const auto& definition = blueprint.definition;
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
  if (all.players) {
    all.ground = blueprint.area.bounds();
    rule::for_each(rules, [&]<rule::AdjustsGround Rule>(Rule) {
      Rule::adjust_ground(definition, all.ground);
    });
  }
  rule::for_each(rules, [&]<rule::CountsRises Rule>(Rule) {
    const auto counted = Rule::counted_flags(definition);
    std::ranges::copy(counted, std::back_inserter(all.flags));
    std::ranges::copy(counted, std::back_inserter(all.counted_flags));
  });
  rule::for_each(rules, [&]<rule::Subscribes Rule>(Rule) { Rule::subscribe(definition, all); });
  return all;
}

}  // namespace

Blueprint::Blueprint(Plan plan, const Calendar& calendar)
    : Plan{std::move(plan)}, area{definition} {
  windows.set(TimeWindows{definition.when, calendar});
  rules = rule::those_that_apply(*this);
  subscription.set(subscription_of(*this));
}

bool Blueprint::shares_points() const {
  return as<SetRole>() != nullptr || definition.radius > 0 ||
         std::cmp_less(area.point_count(), definition.count);
}

const Payload& Blueprint::appearance_of(const Body& body) const {
  const auto* own = body.point && *body.point < definition.points.size()
                        ? own_appearance(definition.points[*body.point].kinds, body.kind)
                        : nullptr;
  own = own != nullptr ? own : own_appearance(definition.kinds, body.kind);
  return own != nullptr ? *own : definition.appearance;
}

std::optional<Box> Blueprint::reach(const Box& extent) const {
  // The bounds are inclusive, so rounding must not exclude a player on the edge.
  constexpr double slack = 1e-3;
  const auto& watch = subscription->players;
  return watch ? std::optional{extent.grown(watch->distance + slack)} : std::nullopt;
}

}  // namespace populace

#pragma once

#include <boost/mp11/algorithm.hpp>
#include <boost/mp11/list.hpp>
#include <concepts>
#include <cstddef>
#include <utility>

#include "src/rules/spawning/any_flags.hpp"
#include "src/rules/spawning/avoid_players.hpp"
#include "src/rules/spawning/boss_spawn.hpp"
#include "src/rules/spawning/chance.hpp"
#include "src/rules/spawning/chance_step.hpp"
#include "src/rules/spawning/cleared_flag.hpp"
#include "src/rules/spawning/clearing.hpp"
#include "src/rules/spawning/down_flag.hpp"
#include "src/rules/spawning/entity_spacing.hpp"
#include "src/rules/spawning/forget_after.hpp"
#include "src/rules/spawning/garrison_group.hpp"
#include "src/rules/spawning/keep_on_close.hpp"
#include "src/rules/spawning/kind_cooldown.hpp"
#include "src/rules/spawning/kind_max.hpp"
#include "src/rules/spawning/kind_min.hpp"
#include "src/rules/spawning/lifetime.hpp"
#include "src/rules/spawning/linger_near.hpp"
#include "src/rules/spawning/min_cycle.hpp"
#include "src/rules/spawning/missed_opening.hpp"
#include "src/rules/spawning/no_kind_left.hpp"
#include "src/rules/spawning/pacing.hpp"
#include "src/rules/spawning/pack_radius.hpp"
#include "src/rules/spawning/paused.hpp"
#include "src/rules/spawning/player_flags.hpp"
#include "src/rules/spawning/player_in_range.hpp"
#include "src/rules/spawning/player_in_zone.hpp"
#include "src/rules/spawning/player_rings.hpp"
#include "src/rules/spawning/point_delay.hpp"
#include "src/rules/spawning/point_weights.hpp"
#include "src/rules/spawning/refill_below.hpp"
#include "src/rules/spawning/reset_on.hpp"
#include "src/rules/spawning/respawn_hold.hpp"
#include "src/rules/spawning/respawn_on_clock.hpp"
#include "src/rules/spawning/respawn_rate.hpp"
#include "src/rules/spawning/respawn_timer.hpp"
#include "src/rules/spawning/retry.hpp"
#include "src/rules/spawning/scaled_delay.hpp"
#include "src/rules/spawning/shared_cap.hpp"
#include "src/rules/spawning/story_flags.hpp"
#include "src/rules/spawning/waves.hpp"
#include "src/rules/spawning/window.hpp"
#include "src/rules/spawning/zero_count.hpp"

namespace populace::rule {

/// Every rule. Their hooks run in this order, which decides the order of random draws and of the
/// reasons in `explain`. A later rule sees what an earlier one made of a wait or a chance.
using List = boost::mp11::mp_list<  //
    Waves,                          //
    ResetOn,                        //
    Paused,                         //
    RespawnTimer,                   //
    RespawnHold,                    //
    Window,                         //
    RespawnOnClock,                 //
    PointDelay,                     //
    Retry,                          //
    ScaledDelay,                    //
    RespawnRate,                    //
    RefillBelow,                    //
    MinCycle,                       //
    StoryFlags,                     //
    AnyFlags,                       //
    MissedOpening,                  //
    KeepOnClose,                    //
    PlayerInZone,                   //
    PlayerInRange,                  //
    PlayerFlags,                    //
    Lifetime,                       //
    LingerNear,                     //
    ForgetAfter,                    //
    Pacing,                         //
    KindMax,                        //
    KindMin,                        //
    NoKindLeft,                     //
    ZeroCount,                      //
    KindCooldown,                   //
    SharedCap,                      //
    Chance,                         //
    ChanceStep,                     //
    PointWeights,                   //
    PackRadius,                     //
    PlayerRings,                    //
    AvoidPlayers,                   //
    EntitySpacing,                  //
    Clearing,                       //
    ClearedFlag,                    //
    DownFlag,                       //
    BossSpawn,                      //
    GarrisonGroup>;

inline constexpr std::size_t count = boost::mp11::mp_size<List>::value;
static_assert(count <= RuleSet{}.size());

template <class Rule>
using HasTag = std::bool_constant<HasState<Rule>>;
template <class Rule>
using TagOf = std::integral_constant<RuleTag, Rule::tag>;
static_assert(boost::mp11::mp_is_set<
                  boost::mp11::mp_transform<TagOf, boost::mp11::mp_copy_if<List, HasTag>>>::value,
              "each rule needs a tag of its own");

/// Calls `visit(Rule{})` for each of `rules` that it accepts. Those that lack the hook are left out
/// at compile time, and one test passes over all that do not apply.
template <class Visit>
void for_each(const RuleSet& rules, Visit visit) {
  [&]<std::size_t... index>(std::index_sequence<index...>) {
    using boost::mp11::mp_at_c;
    constexpr RuleSet accepted{
        ((std::invocable<Visit, mp_at_c<List, index>> ? 1ULL << index : 0) | ...)};
    if ((rules & accepted).none()) {
      return;
    }
    const auto visit_if = [&]<class Rule>(Rule rule, bool applies) {
      if constexpr (std::invocable<Visit, Rule>) {
        if (applies) {
          visit(rule);
        }
      }
    };
    (visit_if(mp_at_c<List, index>{}, rules[index]), ...);
  }(std::make_index_sequence<count>{});
}

template <class Rule>
inline constexpr RuleSet only{1ULL << boost::mp11::mp_find<List, Rule>::value};

/// Empty for a tag that no rule has.
inline RuleSet with_tag(RuleTag tag) {
  RuleSet found;
  for_each(RuleSet{}.set(),
           [&]<HasState Rule>(Rule) { found = Rule::tag == tag ? only<Rule> : found; });
  return found;
}

inline RuleSet those_that_apply(const Blueprint& blueprint) {
  RuleSet rules;
  std::size_t index = 0;
  boost::mp11::mp_for_each<List>(
      [&]<class Rule>(Rule) { rules[index++] = Rule::applies(blueprint); });
  return rules;
}

}  // namespace populace::rule

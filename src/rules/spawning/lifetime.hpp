#pragma once

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `lifetime_seconds`: so long after its fresh spawn an entity is despawned. That is no defeat.
///
/// Nothing expires without a world, since only its attach shows which entities were still live.
struct Lifetime {
  static constexpr auto range = bounds::interval;
  static constexpr RuleTag tag{10};
  struct Span {
    Time born{};
    Time ends{};

    bool operator==(const Span&) const = default;
    BOOST_DESCRIBE_CLASS(Span, (), (born, ends), (), ())
  };
  using SlotState = std::optional<Span>;
  static constexpr bool outlasts_updates = true;

  /// The entities by the end of their lives.
  struct Index final : RuleIndex {
    explicit Index(const Blueprint& /*blueprint*/) {}

    void put_slot(SlotIndex index, const Slot& slot) override {
      if (const auto old = ends.find(index); old != ends.end()) {
        queue.erase({old->second, index});
        ends.erase(old);
      }
      if (const auto span = read_state<SlotState>(slot.rule_states, tag);
          span && slot.populated()) {
        queue.emplace(span->ends, index);
        ends.emplace(index, span->ends);
      }
    }

    std::set<std::pair<Time, SlotIndex>> queue;
    boost::unordered_flat_map<SlotIndex, Time> ends;
  };

  static bool applies(const Blueprint& blueprint) {
    return blueprint.definition.lifetime_seconds.has_value();
  }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    check.within(spawner.lifetime_seconds.value_or(1), range, path / "lifetime_seconds");
  }

  static void on_ordering(Context<Lifetime> spawner, SlotIndex slot, const Body& /*body*/) {
    spawner.set_slot_state(slot, {});
  }

  static void on_spawned(Context<Lifetime> spawner, SlotIndex slot, Spawned& event) {
    begin_life(spawner, slot);
    if (const auto span = spawner.slot_state(slot); span && event.restored) {
      event.age = to_seconds(spawner.now() - span->born);
    }
  }

  /// Entities from before it had a lifetime count theirs from the update.
  static void on_redefined(Context<Lifetime> spawner) {
    for (const auto index : spawner.slots().indices()) {
      if (const auto slot = spawner.slots()[index];
          slot.populated() && slot.stage != Stage::ordered) {
        begin_life(spawner, index);
      }
    }
  }

  static void on_vacancy(Context<Lifetime> spawner, const Vacancy& vacancy) {
    spawner.set_slot_state(vacancy.slot, {});
  }

  static std::optional<Time> next_deadline(View<Lifetime> spawner) {
    for (const auto& [ends, slot] : spawner.index().queue) {
      if (ends > spawner.now() || !lingers(spawner, slot)) {
        return spawner.attached() ? std::optional{ends} : std::nullopt;
      }
    }
    return std::nullopt;
  }

  static void pass_time(Context<Lifetime> spawner) {
    if (spawner.attached()) {
      before_fill(spawner);
    }
  }

  static void before_fill(Context<Lifetime> spawner) {
    const auto& queue = spawner.index().queue;
    const auto first_later = queue.lower_bound({spawner.now() + Duration{1}, SlotIndex{}});
    for (const auto& [ends, slot] : std::vector(queue.begin(), first_later)) {
      if (!lingers(spawner, slot)) {
        expire(spawner, slot, ends);
      }
    }
  }

  static void explain(View<Lifetime> spawner, Reasons& reasons) {
    const auto overdue = [&](const auto& entry) {
      return entry.first <= spawner.now() && lingers(spawner, entry.second);
    };
    reasons.add_slots(std::ranges::count_if(spawner.index().queue, overdue),
                      "past lifetime_seconds, but kept by a player within linger_near");
  }

 private:
  static void begin_life(Context<Lifetime> spawner, SlotIndex slot) {
    const auto seconds = spawner.definition().lifetime_seconds;
    if (seconds && !spawner.slot_state(slot)) {
      spawner.set_slot_state(
          slot, Span{.born = spawner.now(), .ends = spawner.now() + to_delay(*seconds)});
    }
  }

  static bool lingers(View<Lifetime> spawner, SlotIndex slot) {
    return spawner.slots().compact(slot).stage() == Stage::alive && spawner.keeps_entity(slot);
  }

  static void expire(Context<Lifetime> spawner, SlotIndex index, Time ends) {
    const auto slot = spawner.slots()[index];
    // A remembered one may have lingered until it was unloaded.
    const auto since = slot.stage == Stage::alive
                           ? spawner.present()
                           : std::max(ends, spawner.conditions().unloaded_at.value_or(ends));
    spawner.dismiss(index, {.despawn = DespawnReason::expired});
    spawner.begin_wait({index, Vacancy::Cause::other_removal, since, &*slot.body});
  }
};

}  // namespace populace::rule

#pragma once

// What a rule may define. A rule is a struct of static functions. It must have `applies`, and has
// only those other hooks that it needs. Each concept asks for the name alone, so a hook with the
// wrong parameters is a compile error and is not passed over.

#include <cstdint>
#include <populace/ticket.hpp>
#include <populace/time.hpp>

namespace populace::rule {

// Its fields.

/// `void check(Checker&, const SpawnerDefinition&, const FieldPath&)`, whether it applies or not.
template <class Rule>
concept Checks = requires { Rule::check; };

// What the zone must tell its spawner. Each one unlocks a function of `View`.

/// `constexpr bool watches_clock`
template <class Rule>
concept WatchesClock = Rule::watches_clock;
/// `std::vector<std::string> watched_flags(const SpawnerDefinition&)`
template <class Rule>
concept WatchesFlags = requires { Rule::watched_flags; };
/// `std::vector<std::string> watched_player_flags(const SpawnerDefinition&)`: who is in the zone,
/// and which of them hold all of these.
template <class Rule>
concept WatchesPresence = requires { Rule::watched_player_flags; };
/// `PlayerWatch watched_players(const SpawnerDefinition&)`
template <class Rule>
concept WatchesPlayers = requires { Rule::watched_players; };

// Whether it may spawn.

/// `std::optional<Block> block(View)`, with `constexpr BlockKind block_kind`, and
/// `void explain_block(View, Reasons&)`, which is called only while it blocks.
template <class Rule>
concept Blocks = requires { Rule::block; };
/// `bool queues_slots(const SpawnerDefinition&)`: its block can make a wave spawn in turns.
template <class Rule>
concept QueuesSlots = requires { Rule::queues_slots; };
/// `std::optional<Time> next_opening(View)`, if it opens the spawner again and again.
template <class Rule>
concept Reopens = requires { Rule::next_opening; };
/// `void explain(View, Reasons&)`, for what is worth saying though it is no block.
template <class Rule>
concept Explains = requires { Rule::explain; };

// Time.

/// `std::optional<Time> next_deadline(View)`. `pass_time` is called for that time, late if the
/// spawner was closed or unloaded, and must deal with it.
template <class Rule>
concept HasDeadline = requires { Rule::next_deadline; };
/// `void pass_time(Context)`, before each input.
template <class Rule>
concept PassesTime = requires { Rule::pass_time; };
/// `void on_clock_changed(Context)`, after a jump, a new speed or a downtime.
template <class Rule>
concept OnClockChanged = requires { Rule::on_clock_changed; };

// A spawn, in the order of its steps.

/// `void before_fill(Context)`, after each input while a world is attached.
template <class Rule>
concept BeforeFill = requires { Rule::before_fill; };
/// `void adjust_chance(View, SlotIndex, double& chance)`
template <class Rule>
concept AdjustsChance = requires { Rule::adjust_chance; };
/// `void adjust_placement(View, SlotIndex, PlacementOptions&)`
template <class Rule>
concept AdjustsPlacement = requires { Rule::adjust_placement; };
/// `std::optional<RefusalReason> refuse_place(View, Vec2)`
template <class Rule>
concept RefusesPlaces = requires { Rule::refuse_place; };
/// `void on_ordered(Context, SlotIndex)`, for a fresh spawn.
template <class Rule>
concept OnOrdered = requires { Rule::on_ordered; };
/// `void after_fill(Context)`, after each input.
template <class Rule>
concept AfterFill = requires { Rule::after_fill; };
/// `void on_spawned(Context, Spawned&)`, when the world confirms.
template <class Rule>
concept OnSpawned = requires { Rule::on_spawned; };

// An empty slot.

/// Why a slot is about to wait.
struct Vacancy {
  enum class Cause : std::uint8_t { defeat, other_removal, release, lost_roll, refusal };

  SlotIndex slot{};
  Cause cause{};
  Time since{};

  /// Whether `respawn` decides the wait, as it does after a defeat.
  [[nodiscard]] bool like_defeat() const {
    return cause != Cause::other_removal && cause != Cause::refusal;
  }
  [[nodiscard]] bool had_entity() const {
    return cause != Cause::lost_roll && cause != Cause::refusal;
  }
};

/// `void adjust_wait(Context, const Vacancy&, Wait&)`
template <class Rule>
concept AdjustsWait = requires { Rule::adjust_wait; };
/// `void on_vacancy(Context, const Vacancy&)`, once the wait has begun.
template <class Rule>
concept OnVacancy = requires { Rule::on_vacancy; };

// The spawner as a whole. A reset clears every rule's `State` and `SlotState`, and so does an
// update after which the rule does not apply.

/// `void on_closed(Context)`
template <class Rule>
concept OnClosed = requires { Rule::on_closed; };
/// `void on_redefined(Context)`, if it applied before or does after.
template <class Rule>
concept OnRedefined = requires { Rule::on_redefined; };

/// `constexpr RuleTag tag`, under which its `State` and `SlotState` are stored. They may be any
/// type with a binary form, and take no room while they have their default value.
template <class Rule>
concept HasState = requires { Rule::tag; };

}  // namespace populace::rule

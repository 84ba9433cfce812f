#pragma once

// What a rule may define. A rule is a struct of static functions. It must have `applies`, and has
// only those other hooks that it needs. Each concept asks for the name alone, so a hook with the
// wrong parameters is a compile error and is not passed over.

namespace populace::rule {

// Its fields.

/// `void check(Checker&, const SpawnerDefinition&, const FieldPath&)`, whether it applies or not.
template <class Rule>
concept Checks = requires { Rule::check; };

// What the zone must tell its spawner. Each `Watches` unlocks a function of `View`.

/// `constexpr bool watches_clock`
template <class Rule>
concept WatchesClock = Rule::watches_clock;
/// `std::vector<std::string> watched_flags(const SpawnerDefinition&)`
template <class Rule>
concept WatchesFlags = requires { Rule::watched_flags; };
/// `std::vector<std::string> counted_flags(const SpawnerDefinition&)`: flags whose every rise it
/// must learn of, even in a downtime. Its `State` is `FlagRises`.
template <class Rule>
concept CountsRises = requires { Rule::counted_flags; };
/// `std::vector<std::string> watched_player_flags(const SpawnerDefinition&)`: who is in the zone,
/// and which of them hold all of these.
template <class Rule>
concept WatchesPresence = requires { Rule::watched_player_flags; };
/// `PlayerWatch watched_players(const SpawnerDefinition&)`
template <class Rule>
concept WatchesPlayers = requires { Rule::watched_players; };
/// `void adjust_ground(const SpawnerDefinition&, Box&)`, if it spawns outside the area.
template <class Rule>
concept AdjustsGround = requires { Rule::adjust_ground; };
/// `bool applies_under(const Controls&)`: an operator can make it apply to any spawner.
template <class Rule>
concept WatchesControls = requires { Rule::applies_under; };
/// `constexpr bool watches_waves`
template <class Rule>
concept WatchesWaves = Rule::watches_waves;
/// `void subscribe(const SpawnerDefinition&, Subscription&)`, for what the zone does on its behalf.
template <class Rule>
concept Subscribes = requires { Rule::subscribe; };

// Whether it may spawn.

/// `std::optional<Block> block(View)`, with `constexpr BlockKind block_kind`, and
/// `void explain_block(View, Reasons&)`, which is called only while it blocks.
template <class Rule>
concept Blocks = requires { Rule::block; };
/// `void adjust_blocks(ActiveBlocks&)`
template <class Rule>
concept AdjustsBlocks = requires { Rule::adjust_blocks; };
/// `std::int64_t most_spawns(View)`: how many fresh ones are likely before it blocks. The spawner
/// asks its zone for no more.
template <class Rule>
concept LimitsSpawns = requires { Rule::most_spawns; };
/// `std::int64_t urgent_orders(View)`: those that the zone is to allow before other spawners'.
template <class Rule>
concept HasUrgentOrders = requires { Rule::urgent_orders; };
/// `bool queues_slots(const SpawnerDefinition&)`: its block can make a wave spawn in turns.
template <class Rule>
concept QueuesSlots = requires { Rule::queues_slots; };
/// `std::optional<Time> next_opening(View)`, if it opens the spawner again and again.
template <class Rule>
concept Reopens = requires { Rule::next_opening; };
/// `void explain(View, Reasons&)`, for what is worth saying though it is no block.
template <class Rule>
concept Explains = requires { Rule::explain; };
/// `void adjust_explanation(View, Explanation&)`, last of all.
template <class Rule>
concept AdjustsExplanation = requires { Rule::adjust_explanation; };

// Time.

/// `std::optional<Time> next_deadline(View)`. `pass_time` is called for that time, late if the
/// spawner was closed or unloaded, and must deal with it.
template <class Rule>
concept HasDeadline = requires { Rule::next_deadline; };
/// `std::optional<Time> next_wake(View)`, for what `before_fill` deals with.
template <class Rule>
concept Wakes = requires { Rule::next_wake; };
/// `bool wakes_while_empty(View)`: timers must fire on time though it is closed or unloaded.
template <class Rule>
concept WakesWhileEmpty = requires { Rule::wakes_while_empty; };
/// `void pass_time(Context)`, before each input, and after a change of flags, controls or waves.
template <class Rule>
concept PassesTime = requires { Rule::pass_time; };
/// `void on_clock_changed(Context)`, after a jump, a new speed or a downtime.
template <class Rule>
concept OnClockChanged = requires { Rule::on_clock_changed; };

// A spawn, in the order of its steps.

/// `void before_fill(Context)`, after each input while a world is attached.
template <class Rule>
concept BeforeFill = requires { Rule::before_fill; };
/// `void choose_restore(View, SlotIndex&)`: which remembered entity comes back next.
template <class Rule>
concept ChoosesRestore = requires { Rule::choose_restore; };
/// `void choose_slot(View, SlotIndex&)`: which ready slot spawns next.
template <class Rule>
concept ChoosesSlot = requires { Rule::choose_slot; };
/// `void adjust_chance(View, SlotIndex, double& chance)`
template <class Rule>
concept AdjustsChance = requires { Rule::adjust_chance; };
/// `void adjust_kinds(View, KindChoice&)`
template <class Rule>
concept AdjustsKinds = requires { Rule::adjust_kinds; };
/// `void adjust_placement(View, SlotIndex, PlacementOptions&)`
template <class Rule>
concept AdjustsPlacement = requires { Rule::adjust_placement; };
/// `std::optional<RefusalReason> refuse_place(View, Vec2)`
template <class Rule>
concept RefusesPlaces = requires { Rule::refuse_place; };
/// `void on_ordering(Context, SlotIndex, const Body&)`, just before a fresh spawn is ordered.
template <class Rule>
concept OnOrdering = requires { Rule::on_ordering; };
/// `void adjust_order(View, SpawnOrder&)`, each time that one is sent.
template <class Rule>
concept AdjustsOrder = requires { Rule::adjust_order; };
/// `void after_fill(Context)`, after each input.
template <class Rule>
concept AfterFill = requires { Rule::after_fill; };
/// `void on_spawned(Context, SlotIndex, Spawned&)`, when the world confirms.
template <class Rule>
concept OnSpawned = requires { Rule::on_spawned; };

// An entity that goes, and its empty slot.

/// `bool keeps(View, SlotIndex)`: a live entity may not expire just now.
template <class Rule>
concept KeepsEntities = requires { Rule::keeps; };
/// `void on_lost(Context, SlotIndex)`: a world has attached without it, so it is remembered.
template <class Rule>
concept OnLost = requires { Rule::on_lost; };
/// `void adjust_wait(Context, const Vacancy&, Wait&)`
template <class Rule>
concept AdjustsWait = requires { Rule::adjust_wait; };
/// `void on_vacancy(Context, const Vacancy&)`, once the wait has begun.
template <class Rule>
concept OnVacancy = requires { Rule::on_vacancy; };
/// `void on_wait_ended(Context, SlotIndex)`
template <class Rule>
concept OnWaitEnded = requires { Rule::on_wait_ended; };
/// `bool hurry(Context, SlotIndex)`, for `spawn_now`. True if the rule had held the slot back.
template <class Rule>
concept Hurries = requires { Rule::hurry; };

// The spawner as a whole.

/// `void on_attached(Context)`
template <class Rule>
concept OnAttached = requires { Rule::on_attached; };
/// `void on_opening(Context)`, also for one that has passed unseen.
template <class Rule>
concept OnOpening = requires { Rule::on_opening; };
/// `void on_closed(Context)`, when a closing has despawned its entities.
template <class Rule>
concept OnClosed = requires { Rule::on_closed; };
/// `void on_cleared(Context)`, when a defeat has left it with no entity and none to come.
template <class Rule>
concept OnCleared = requires { Rule::on_cleared; };
/// `void on_reset(Context, bool clear_flag)`, before anything is cleared.
template <class Rule>
concept OnReset = requires { Rule::on_reset; };
/// `void on_redefined(Context)`, if it applied before or does after. Its index may be gone.
template <class Rule>
concept OnRedefined = requires { Rule::on_redefined; };
/// `void on_suspended(Context)`, when its instance is deactivated and kept.
template <class Rule>
concept OnSuspended = requires { Rule::on_suspended; };
/// `void on_ending(Context)`
template <class Rule>
concept OnEnding = requires { Rule::on_ending; };

// State. A reset clears every rule's, and so does an update after which the rule does not apply.

/// `constexpr RuleTag tag`, under which its `State` and `SlotState` are stored. They may be any
/// type with a binary form, and take no room while they have their default value.
template <class Rule>
concept HasState = requires { Rule::tag; };
/// `constexpr bool outlasts_resets`, for its `State`.
template <class Rule>
concept OutlastsResets = Rule::outlasts_resets;
/// `constexpr bool outlasts_updates`: it goes on applying while it has any state.
template <class Rule>
concept OutlastsUpdates = Rule::outlasts_updates;
/// `Index`, a `RuleIndex` that is made from the `Blueprint`.
template <class Rule>
concept HasIndex = requires { typename Rule::Index; };

}  // namespace populace::rule

#pragma once

#include <optional>
#include <populace/world_protocol.hpp>
#include <utility>
#include <vector>

#include "src/placement/random.hpp"
#include "src/rules/owners/effects.hpp"
#include "src/rules/owners/owner_setup.hpp"
#include "src/rules/owners/progress.hpp"
#include "src/rules/owners/slots.hpp"
#include "src/rules/owners/vacancy.hpp"

namespace populace {

/// What spawners and sets have in common: slots, and populace's side of the contract with the
/// world. A subclass decides when to order, and what follows a loss.
///
/// For each input, call `catch_up`, the input's function and `act`, and then `take_changes`.
class Owner {
 public:
  struct Changes {
    std::optional<Progress> progress{};
    std::vector<NumberedSlot> slots{};
    Effects effects{};
  };

  Owner(OwnerSetup setup, StoredOwner stored, std::optional<Attachment> attachment);
  virtual ~Owner() = default;

  /// Moves on to `now`, ordering nothing yet.
  void catch_up(Time now);
  /// Orders what is due, and repeats what has gone unanswered.
  void act();

  /// Under a `spawn_budget` or a cap: lets it make so many orders, until the end of this step.
  void allow(std::int64_t orders) { allowance_ = static_cast<std::int32_t>(orders); }

  void hear(const Notice& notice);
  /// Reconciles the slots with what the world holds.
  void attach(const Inventory& inventory);
  void detach();
  /// Each is false unless the ticket's entity is alive.
  bool release(const Ticket& ticket);
  bool despawn(const Ticket& ticket, bool defeated);
  /// Dismisses every entity and orders no more. False if it was ending already.
  bool end(Dismissal dismissal);

  /// Sends the unanswered orders again, if `next_repeat` has come.
  void repeat_orders();

  /// When it has something to do, beside repeating orders.
  [[nodiscard]] std::optional<Time> next_wake() {
    return attachment_ && !progress_.ending ? next_deadline() : std::nullopt;
  }
  [[nodiscard]] std::optional<Time> next_repeat() const {
    return resend_at_ == no_resend ? std::nullopt : std::optional{resend_at_};
  }
  /// It has ended, and the world has answered for every entity.
  [[nodiscard]] bool finished() const;
  [[nodiscard]] const std::optional<Attachment>& attachment() const { return attachment_; }
  /// The orders that only the `spawn_budget` or a cap holds back.
  [[nodiscard]] std::int64_t orders_wanted() const;
  /// Its entities that are in the world, or on their way there.
  [[nodiscard]] std::int64_t occupied() const { return slots_.counts().occupied; }
  /// Nothing unless the ticket's slot still holds it.
  [[nodiscard]] std::optional<Body> body_of(const Ticket& ticket) const;

  [[nodiscard]] LifeId life() const { return setup_.life; }
  [[nodiscard]] const Progress& progress() const { return progress_; }
  /// `before` is its progress as the step began. Without one, no row is among the changes.
  void take_changes(const std::optional<Progress>& before, Changes& changes);
  /// The next changes have every row, whether it has changed or not.
  void rewrite_rows();

 protected:
  virtual void pass_time() {}
  /// Called until the owner ends, attached or not.
  virtual void fill() = 0;
  /// Asked only while it is attached and has not ended.
  virtual std::optional<Time> next_deadline() = 0;
  /// What `fill` would order with no budget. Asked only while it is attached and has not ended.
  [[nodiscard]] virtual std::int64_t backlog() const = 0;

  virtual void on_attached() = 0;
  /// A world has attached without the slot's entity, which is now remembered.
  virtual void on_lost(SlotIndex index) = 0;
  virtual void on_sending(SpawnOrder& order) = 0;
  virtual void on_spawned(SlotIndex index, const Body& body, Spawned& event) = 0;
  virtual void on_moved(const Body& body) = 0;
  virtual void on_vacated(const Vacancy& vacancy) = 0;
  virtual void on_ending() = 0;

  [[nodiscard]] bool needs_allowance() const {
    return settings().options.spawn_budget > 0 ||
           (blueprint().subscription && !blueprint().subscription->cap.empty());
  }
  [[nodiscard]] bool may_order() const { return allowance_ > 0 || !needs_allowance(); }
  void order(SlotIndex index, Body&& body);
  /// Despawns or releases a slot's entity, whether it is alive, only ordered or remembered.
  void dismiss(SlotIndex index, Dismissal dismissal);

  /// An event with its header filled in.
  template <class SomeEvent>
  [[nodiscard]] SomeEvent stamped() const {
    SomeEvent event;
    stamp(event);
    return event;
  }
  template <class SomeEvent>
  void raise(SomeEvent&& event) {
    effects_.edit().events.emplace_back(std::forward<SomeEvent>(event));
  }
  void raise_refusal(std::int64_t attempts);
  void dispatch(Dispatch news) { effects_.edit().dispatches.push_back(std::move(news)); }

  [[nodiscard]] const Blueprint& blueprint() const { return *setup_.blueprint; }
  [[nodiscard]] const SpawnerDefinition& definition() const { return blueprint().definition; }
  [[nodiscard]] const RunSettings& settings() const { return *setup_.settings; }

  OwnerSetup setup_;
  Progress progress_;
  Slots slots_;
  Random random_;
  Time now_;

 private:
  void on(const SpawnConfirmed& confirmation);
  void on(const SpawnDeclined& decline);
  void on(const RecallDone& done);
  void on(const RemoveEntity& removal);
  void on(const UpdateEntity& update);

  void stamp(auto& event) const {
    event.t = now_;
    event.spawner = setup_.owner;
    event.name = definition().name;
    event.zone = definition().zone;
    event.instance = setup_.instance;
  }

  [[nodiscard]] Ticket ticket_of(SlotIndex index) const;
  /// That of the slot which holds the ticket, and `vacant` for a stale one.
  [[nodiscard]] Stage stage_of(const Ticket& ticket) const;
  void announce(SlotIndex index, const Body& body, EntityId entity);
  void update_index(SlotIndex index, Ownership ownership);
  /// Sends the slot's unanswered order, for the first time or again.
  void send(SlotIndex index, const Slot& slot);
  void resend_all();
  /// Answers the body that the slot had, unless it remembers that.
  std::optional<Body> vacate(SlotIndex index, Slot&& slot, bool remember);
  /// Empties a slot whose entity the world does not have, without counting a defeat.
  void accept_absence(SlotIndex index);

  std::optional<Attachment> attachment_;
  static constexpr Time no_resend = Time::max();
  Time resend_at_ = no_resend;
  std::int32_t allowance_ = 0;
  bool has_row_ = false;
  LazyValue<Effects> effects_;
};

}  // namespace populace

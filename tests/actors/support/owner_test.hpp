#pragma once

#include <map>
#include <set>
#include <string>

#include "actors/protocol/owners.hpp"
#include "tests/actors/support/actor_test.hpp"

namespace populace::test {

inline constexpr Attachment first_world{.epoch = Epoch{1}, .incarnation = Incarnation{1}};
inline constexpr Attachment same_world{.epoch = Epoch{2}, .incarnation = Incarnation{1}};
inline constexpr Attachment new_world{.epoch = Epoch{2}, .incarnation = Incarnation{2}};

/// The actor of one spawner or set, with a probe as its zone. Order #N becomes entity 100 + N.
///
/// Each input must bring exactly one step, whose orders, events, dispatches and answer are
/// returned in words.
class OwnerTest : public ActorTest {
 protected:
  std::string start(SpawnerDefinition definition, Role role = {});
  std::string start_set(SpawnSetDefinition definition);
  /// Starts a spawner and confirms its first wave.
  void populate(SpawnerDefinition definition, Role role = {});
  /// Starts another actor from the rows of the steps so far, as after a restart of the service.
  std::string restart();

  std::string tell(OwnerInput input);
  std::string tell(PlayerChange::Seen seen) {
    return tell(PlayerChanges{{.seen = std::move(seen)}});
  }
  std::string hear(Notice notice) { return tell(Notices{.notices = {std::move(notice)}}); }
  std::string confirm(int entity) { return hear(confirmation(entity)); }
  std::string decline(int entity) { return hear(SpawnDeclined{.ticket = ticket(entity)}); }
  std::string recalled(int entity) { return hear(RecallDone{.ticket = ticket(entity)}); }
  std::string kill(int entity) { return hear(removal(entity)); }
  std::string evade(int entity);
  /// Answers, in one message, every order since the last call.
  std::string obey();
  std::string redefine(SpawnerDefinition definition);
  std::string end(Dismissal dismissal) {
    return tell(End{.request = awaited, .dismissal = dismissal});
  }
  Explanation explain();

  /// Moves time on, waking the actor when it asked to be, as in "at 30: spawn #2".
  std::string run_until(double seconds);

  [[nodiscard]] const SpawnOrder& order(int entity) const { return orders_.at(entity); }
  [[nodiscard]] Ticket ticket(int entity) const { return order(entity).ticket; }
  [[nodiscard]] SpawnConfirmed confirmation(int entity) const;
  [[nodiscard]] RemoveEntity removal(int entity, double seconds_ago = 0) const;
  [[nodiscard]] std::string index_updates() const {
    return in_words(step.changes.effects.index_updates);
  }
  [[nodiscard]] std::size_t stored_slots() const { return slots_.size(); }

  /// The first event of the last step.
  template <class SomeEvent>
  [[nodiscard]] SomeEvent event() const {
    return std::get<SomeEvent>(step.changes.effects.events.at(0));
  }

  std::optional<Attachment> attachment = first_world;
  Surroundings surroundings{.clock = first_clock};
  Step step;  ///< the last one

 private:
  std::string launch(bool after_downtime);
  void record();

  Probe zone_{system()};
  Child owner_;
  BlueprintPtr blueprint_;
  Progress progress_{.random = 1};
  std::map<SlotIndex, Slot> slots_;
  std::map<int, SpawnOrder> orders_;
  std::vector<Notice> answers_;
};

}  // namespace populace::test

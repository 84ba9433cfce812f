#pragma once

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <optional>
#include <utility>
#include <vector>

#include "actors/protocol/commits.hpp"
#include "actors/protocol/zones.hpp"
#include "src/rules/bookkeeping/spawn_budget.hpp"
#include "src/rules/bookkeeping/wake_queue.hpp"
#include "src/rules/bookkeeping/zone_flags.hpp"
#include "src/rules/bookkeeping/zone_players.hpp"

namespace populace {

class Zone final : public ActorState {
 public:
  static constexpr const char* name = "zone";

  Zone(Self self, ZoneStart start);

  caf::behavior make_behavior() override;
  void on_down(const caf::actor_addr& other, bool failed) override;

 private:
  /// The zone's side of one spawner or set.
  struct SupervisedOwner {
    Assign assignment{};
    Child actor{};                           ///< none while it waits to be restarted
    std::optional<Attachment> attachment{};  ///< as of its last step
    boost::container::small_vector<ToOwner, 1> unanswered{};
    bool follows_clock = false;
    bool awaits_rows = false;
    int failures = 0;  ///< since its last step

    [[nodiscard]] LifeId id() const { return assignment.life; }
    template <class Input>
    [[nodiscard]] bool awaits_step_for() const {
      return std::ranges::any_of(unanswered, [](const ToOwner& message) {
        return std::holds_alternative<Input>(*message.input);
      });
    }
  };

  struct OpenBarrier {
    Request request{};
    std::vector<std::pair<LifeId, ToOwner>> awaited{};  ///< an empty input for each busy owner
  };

  // zone_inputs.cpp: from the registry
  void on(Notices& heard);
  void on(Assign& assignment);
  void on(End& end) { tell(end.life, end); }
  void on(Reset& reset) { tell(reset.life, reset); }
  void on(Inquire& inquiry) { tell(inquiry.life, inquiry); }
  void on(Release& release) { tell(release.ticket.life, release); }
  void on(Inventory& inventory);
  void on(Detach& detach);
  void on(Close& close);
  void on(PlayerNews& news);
  void on(WorldFlagChanged& change);
  void on(Asked<SetFlag>& asked);
  void on(Asked<GetFlags>& asked);
  void on(GameClock& clock);
  void on(DispatchDone& done);
  void on(Handover& /*handover*/) { handing_over_ = true; }
  void on(AwaitEmpty& wait) { answer(std::exchange(awaits_empty_, wait.request), false); }
  void on(Barrier& barrier);
  void answer_waiting();
  void set_flag(const std::string& flag, bool value);
  void tell_flags(const std::vector<LifeId>& lives);
  void answer_for_nobody(const OwnerInput& input);
  void answer_unowned(const Notice& notice);

  // zone_supervision.cpp: starting, restarting and ending actors
  void recover(PartitionRows rows, std::vector<Assign> assignments);
  SupervisedOwner& admit(Assign assignment);
  void launch(SupervisedOwner& owner, std::optional<StoredOwner> stored,
              bool after_downtime = false);
  void request_rows(SupervisedOwner& owner);
  void restart_failed(PartitionRows& rows);
  Surroundings subscribe(SupervisedOwner& owner);
  void unsubscribe(const SupervisedOwner& owner);
  void remove_finished(SupervisedOwner& owner);
  [[nodiscard]] std::vector<LifeId> lives_in_order() const;

  // zone.cpp: steps, timers and batches
  void tell(LifeId id, OwnerInput input);
  void tell(SupervisedOwner& owner, OwnerInput input);
  void take(Step& step);
  void record(const SupervisedOwner& owner, Owner::Changes& changes);
  void dispatch(Dispatch news);
  void answer(const Request& request, Outcome outcome);
  void wake_those_due();
  void share_budget();
  void dispatch_journal_entries();
  void flush_soon();
  void flush();

  caf::actor committer_;
  PartitionRow partition_;
  std::optional<Attachment> attachment_;
  GameClock clock_;
  ZoneFlags flags_;
  ZonePlayers players_;
  boost::unordered_flat_map<LifeId, SupervisedOwner> owners_;
  WakeQueue<LifeId> wakes_;
  SpawnBudget budget_{self_.settings().options.spawn_budget, self_.settings().tick};
  bool in_cluster_;
  bool handing_over_ = false;
  Request awaits_empty_;
  std::vector<OpenBarrier> barriers_;
  std::uint64_t last_dispatch_;
  std::vector<Write> deferred_writes_;  ///< they wait for the next batch that has other writes
  int loads_in_flight_ = 0;
  Batch batch_;
  Alarm alarm_;
  Flusher flusher_;
};

}  // namespace populace

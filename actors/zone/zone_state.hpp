#pragma once

#include <boost/unordered/unordered_map.hpp>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "actors/protocol/commits.hpp"
#include "actors/protocol/zones.hpp"
#include "actors/zone/unanswered_inputs.hpp"
#include "src/rules/bookkeeping/allowances.hpp"
#include "src/rules/bookkeeping/refusal_throttle.hpp"
#include "src/rules/bookkeeping/repeat_queue.hpp"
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
  /// After this many failures in a row, the input at fault is dropped and the restart waits.
  static constexpr int failures_before_pause = 3;

  /// The zone's side of one spawner or set.
  struct SupervisedOwner {
    SpawnerId owner{};
    LifeId life{};
    BlueprintPtr blueprint{};
    std::uint64_t seed = 0;
    Child actor{};                           ///< none while it waits to be restarted
    std::optional<Attachment> attachment{};  ///< as of its last step
    UnansweredInputs unanswered{};
    bool follows_clock = false;
    bool awaits_rows = false;
    bool capped = false;
    std::uint8_t failures = 0;  ///< since its last step
    std::int32_t occupied = 0;  ///< as of its last step

    [[nodiscard]] bool keeps_failing() const { return failures >= failures_before_pause; }
  };

  struct OpenBarrier {
    Request request{};
    bool skips_paused = false;
    std::vector<std::pair<LifeId, ToOwner>> awaited{};  ///< an empty input for each busy owner
  };

  struct OpenInventory {
    Reconciled result{};
    std::vector<LifeId> awaited{};
  };

  // zone_inputs.cpp: from the registry
  void on(Notices& heard);
  void on(Assign& assignment);
  void on(End& end) { tell(end.life, end); }
  void on(Reset& reset) { tell(reset.life, reset); }
  void on(Inquire& inquiry) { tell(inquiry.life, inquiry); }
  void on(Release& release) { tell(release.ticket.life, release); }
  void on(Despawn& despawn) { tell(despawn.ticket.life, despawn); }
  void on(EndWaits& order) { tell(order.life, order); }
  void on(Describe& query) { tell(query.life, query); }
  void on(ControlsChanged& change);
  void on(CapChanged& change) { allowances_.set_max(change.cap, change.max); }
  void on(WaveRefused& refused) { end_wave(refused.wave, false); }
  void on(RepeatProbe& probe);
  void on(Suspend& suspend);
  void on(Inventory& inventory);
  void on(Detach& detach);
  void on(Close& close);
  void on(WorldFlagChanged& change);
  void on(Asked<SetFlag>& asked);
  void on(Asked<GetFlags>& asked);
  void on(GameClock& clock);
  void on(DispatchDone& done);
  void on(Handover& handover) { handover_ = handover_.value_or(handover); }
  void on(AwaitEmpty& wait) { answer(std::exchange(awaits_empty_, wait.request), false); }
  void on(Barrier& barrier);
  void answer_waiting();
  void report_if_reconciled();
  void carry_out_flags();
  void end_wave(const WaveId& wave, bool cleared);
  void answer_for_nobody(const OwnerInput& input);
  void answer_unowned(const Notice& notice);

  // zone_players.cpp: news of players builds up, and goes to each owner as one input
  void on(PlayerNews& news);
  void on(PlayerWalked& news);
  void on(PlayerFlagChanged& news);
  static bool is_about_a_player(const ZoneInput& input);
  /// Call it before anything else that may reach an owner, so that nothing overtakes the news.
  void send_player_news();

  // zone_supervision.cpp: starting, restarting and ending actors
  void recover(PartitionRows rows, const std::vector<Assign>& assignments);
  SupervisedOwner& admit(const Assign& assignment);
  void launch(SupervisedOwner& owner, std::optional<StoredOwner> stored, const Controls& controls,
              bool after_downtime = false);
  void keep_controls(LifeId life, const Controls& controls);
  void request_rows(SupervisedOwner& owner);
  void restart_failed(PartitionRows& rows);
  Surroundings subscribe(SupervisedOwner& owner, const Controls& controls);
  void unsubscribe(const SupervisedOwner& owner);
  void remove_finished(SupervisedOwner& owner, bool cleared);
  [[nodiscard]] std::vector<LifeId> lives_in_order() const;

  // zone.cpp: steps, timers and batches
  template <class Receiver, class Input>
  void tell(Receiver&& owner, Input&& input) {
    send(std::forward<Receiver>(owner), ToOwner{std::forward<Input>(input), players_.headcount()});
  }
  void send(LifeId id, ToOwner message);
  void send(SupervisedOwner& owner, ToOwner message);
  void take(Step& step);
  void record(const SupervisedOwner& owner, Owner::Changes& changes);
  void record_held_refusals();
  void dispatch(Dispatch news);
  void answer(const Request& request, Outcome outcome);
  /// Those of an inactive instance do not expire, since nobody could see it.
  [[nodiscard]] bool has_running_flags() const { return !suspended_ && !partition_.closing; }
  /// Not on virtual time, where a seed decides the events.
  [[nodiscard]] bool may_merge_events() const { return !self_.environment()->time->is_virtual(); }
  void wake_those_due();
  /// Each is `Time::max()` for none.
  [[nodiscard]] Time next_probe() const;
  [[nodiscard]] Time next_wake() const;
  /// True if the zone's actor is to end with this batch.
  bool note_endings();
  void dispatch_journal_entries();
  void flush_soon();
  void flush();

  caf::actor committer_;
  PartitionRow partition_;
  std::optional<Attachment> attachment_;
  GameClock clock_;
  ZoneFlags flags_;
  ZonePlayers players_{std::chrono::seconds{may_merge_events() ? 1 : 0}};
  boost::unordered_map<LifeId, SupervisedOwner> owners_;  ///< too large for a flat map's gaps
  RefusalThrottle refusals_;
  WakeQueue<LifeId> wakes_;
  RepeatQueue repeats_;
  std::optional<Time> probe_sent_;  ///< of the last `RepeatProbe`, until it is back
  Allowances allowances_{self_.settings().options.spawn_budget, self_.settings().tick};
  std::map<LifeId, Controls> controls_;  ///< of the owners that have any
  std::map<LifeId, WaveEnd> wave_ends_;  ///< by encounter
  bool in_cluster_;
  std::optional<Handover> handover_;
  bool suspended_ = false;
  std::optional<std::set<LifeId>> draining_;  ///< while suspended owners still have entities
  Request awaits_empty_;
  std::vector<OpenBarrier> barriers_;
  std::optional<OpenInventory> inventory_;
  std::uint64_t last_dispatch_;
  std::vector<Write> deferred_writes_;  ///< they wait for the next batch that has other writes
  int loads_in_flight_ = 0;
  Draft<Batch> batch_;
  Alarm alarm_;
  Flusher flusher_;
};

}  // namespace populace

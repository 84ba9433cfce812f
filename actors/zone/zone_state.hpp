#pragma once

#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "actors/protocol/commits.hpp"
#include "actors/protocol/zones.hpp"
#include "src/rules/bookkeeping/gates.hpp"
#include "src/rules/bookkeeping/onlookers.hpp"

namespace populace {

class Zone final : public ActorState {
 public:
  static constexpr const char* name = "zone";

  Zone(Self self, ZoneStart start);

  caf::behavior make_behavior() override;
  void on_down(const caf::actor_addr& other, bool failed) override;

 private:
  /// The zone's side of one spawner or set.
  struct Life {
    Assign assignment{};
    Child actor{};                           ///< none while it waits to be restarted
    std::optional<Attachment> attachment{};  ///< as of its last step
    std::vector<ToOwner> unanswered{};
    std::optional<Time> wake{};
    bool follows_clock = false;
    bool awaits_rows = false;
    int failures = 0;  ///< since its last step

    [[nodiscard]] LifeId id() const { return assignment.life; }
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
  void set_flag(const std::string& flag, bool value);
  void tell_gates(const std::vector<LifeId>& lives);
  void answer_for_nobody(const OwnerInput& input);
  void disown(const Notice& notice);

  // zone_lives.cpp: starting, restarting and ending actors
  void recover(PartitionRows rows, std::vector<Assign> assignments);
  Life& admit(Assign assignment);
  void launch(Life& life, std::optional<OwnerMemory> memory, bool after_downtime = false);
  void request_rows(Life& life);
  void restart_failed(PartitionRows& rows);
  Surroundings enrol(Life& life);
  void withdraw(const Life& life);
  void bury(Life& life);

  // zone.cpp: steps, timers and batches
  void tell(LifeId id, OwnerInput input);
  void tell(Life& life, OwnerInput input);
  void take(Step& step);
  void record(const Life& life, Owner::Changes& changes);
  void dispatch(Dispatch news);
  void answer(const Request& request, Outcome outcome);
  void schedule(Life& life, std::optional<Time> wake);
  void wake_those_due();
  void chronicle();
  void flush_soon();
  void flush();

  caf::actor committer_;
  PartitionRow partition_;
  std::optional<Attachment> attachment_;
  GameClock clock_;
  Gates gates_;
  Onlookers onlookers_;
  std::map<LifeId, Life> lives_;
  std::set<std::pair<Time, LifeId>> wakes_;
  bool in_cluster_;
  bool handing_over_ = false;
  std::uint64_t last_dispatch_;
  std::vector<Write> tidying_;  ///< not worth a commit of their own
  int loads_in_flight_ = 0;
  Batch batch_;
  Alarm alarm_;
  Flusher flusher_;
};

}  // namespace populace

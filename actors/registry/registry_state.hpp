#pragma once

#include <deque>
#include <optional>
#include <populace/sync.hpp>
#include <set>
#include <string>

#include "actors/protocol/timers.hpp"
#include "actors/registry.hpp"
#include "actors/registry/bosses.hpp"
#include "actors/registry/callers.hpp"
#include "actors/registry/entities.hpp"
#include "actors/registry/garrisons.hpp"
#include "actors/registry/listings.hpp"
#include "actors/registry/subscribers.hpp"
#include "actors/registry/worlds.hpp"

namespace populace {

class Registry final : public ActorState {
 public:
  static constexpr const char* name = "registry";

  Registry(Self self, RegistryStart start);

  caf::behavior make_behavior() override;
  void on_down(const caf::actor_addr& other, bool failed) override;

 private:
  /// A command that cannot be answered truly until the cluster has settled.
  struct HeldCommand {
    Command command{};
    std::optional<Caller> caller{};
    std::string request_id{};
    Time since{};
  };

  enum class Knowledge : std::uint8_t {
    zones_unread,     ///< a zone may have answered a `request_id` that is not in the journal yet
    entities_unsure,  ///< an entity that is not in the index may be owned all the same
    complete,
  };

  // registry_commands.cpp
  template <class SomeCommand>
    requires boost::mp11::mp_contains<Command, SomeCommand>::value
  void take(SomeCommand& command) {
    run(std::move(command), self_.promise(), {});
  }
  void take(Call& call);
  void take(const Sync& request);
  void take(const Subscribe& subscription);
  void run(Command command, std::optional<Caller> caller, std::string request_id);
  void run_now(Command command, std::optional<Caller> caller, std::string request_id);
  Handled execute(Command& command, const Request& request);
  Handled on(const ActivateInstance& command, const Request& request);
  Handled on(const DeactivateInstance& command, const Request& request);
  Handled on(ApplyWorld& command, const Request& request);
  Handled on(const GetStatus& command, const Request& request);
  static Handled on(const DrainNode& command, const Request& request);
  Expected<WorldChanges> apply(ApplyWorld file);

  // registry_cluster.cpp
  void take(const ResumeWorld& resumed);
  void take(const ZonesStopping& stopping);
  void take(ZonesClaimed& claimed);
  void journal(const Chronicle& chronicle);
  [[nodiscard]] Knowledge knowledge() const;
  [[nodiscard]] bool must_wait(const Command& command) const;
  /// A held command must not hit an entity that has only now been given the id that it names.
  void answer_held_before(const WorldReport& report);
  /// Runs the held commands that need wait no longer, and answers when the next one gives up.
  std::optional<Time> review_held();

  // registry.cpp
  template <class... Messages>
  caf::behavior behavior_for(boost::mp11::mp_list<Messages...> messages);
  void take(WorldReport& report);
  void take(const ConnectWorld& request);
  void take(Attach& attach);
  void take(Committed& committed);
  void take(const StoreStatus& status);
  void take(Settled settled);
  void take(ClockStep& step);
  void take(BossStep& step) { bosses_.take(step); }
  void take(GeneratorStep& step) { garrisons_.take(step); }
  void act_on(PartitionId from, const DispatchRow& dispatch);
  void forget_closed(PartitionId partition);
  /// Ends each handler: commits what it changed, and then sends its mail to the zones.
  void flush();

  // registry_recovery.cpp
  static Child launch_committer(const Self& self, RegistryStart& start);
  static ClockRow recover_clock(const Self& self, StoredState& stored);
  void recover(RegistryStart& start);
  void launch_clock();
  void restart(Partition& partition, PartitionRows rows, Fence fence = {});
  /// Clears up after a zone's last actor, whose rows hold these dispatches.
  void settle_after(Partition& partition, const std::vector<DispatchRow>& dispatches);
  void take(Loaded& loaded);
  void take(Wake wake);

  Child ticker_;
  Child committer_;
  ClockRow clock_row_;
  bool clock_heartbeat_;
  Child clock_;

  Callers callers_;
  Subscribers subscribers_;
  Home home_;
  Links links_;
  PlayerPositions positions_;
  Zones zones_;
  Owners owners_;
  Players players_;
  Bosses bosses_;
  Garrisons garrisons_;
  Entities entities_;
  Worlds worlds_;
  Listings listings_;

  std::optional<std::string> store_error_;
  std::optional<std::string> world_error_;
  std::set<PartitionId> to_restart_;  ///< the home partition stands for the generator
  std::optional<Time> restart_at_;
  std::optional<Time> resend_at_;
  std::deque<HeldCommand> held_;
  Knowledge reviewed_with_ = Knowledge::zones_unread;
  bool awaits_settling_ = false;
  Alarm alarm_;
};

}  // namespace populace

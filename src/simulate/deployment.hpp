#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <populace/spawner_service.hpp>
#include <utility>
#include <vector>

#include "src/simulate/deployment_commands.hpp"
#include "src/simulate/simulated_world.hpp"

namespace populace {

/// A service and its simulated world, either of which can crash and come back. All times that it
/// takes and gives count from 0, which is `start` on the service's clock.
class Deployment {
 public:
  using Handler = std::function<void(const Event&)>;
  using CommandHandler = std::function<void(const Command&, const Outcome&)>;

  /// Only with `may_restart` does it keep what a restart needs.
  Deployment(SpawnerOptions options, Time start, SimulatedWorld& world, bool may_restart,
             Handler on_event);
  Deployment(const Deployment&) = delete;
  Deployment& operator=(const Deployment&) = delete;

  /// Starts what is due to start, and does all that is due. The first call starts the service.
  Expected<void> settle(Time now);
  [[nodiscard]] Time now() const { return now_; }
  [[nodiscard]] std::optional<Time> next_deadline() const;

  /// Has `handler` told of each command that goes through `execute`, `update_entity` or `reload`,
  /// and of the world file that a restart applies.
  void on_command(CommandHandler handler) { on_command_ = std::move(handler); }
  /// The service must be up.
  Outcome execute(Command command);
  /// As `execute`, but `on_command` is not told, and the service may be down.
  Outcome ask(Command query);

  // The world does these, and must be up. A service hears of them at the next `settle`.
  void update_entity(const UpdateEntity& update);
  /// False if the world had no such entity.
  bool remove_entity(EntityId entity, bool defeated, const std::optional<std::string>& by);
  void move_player(const MovePlayer& move);
  void remove_player(const std::string& player);

  void restart(const Restart& crash);
  Outcome reload(const ReloadFile& reload);

  [[nodiscard]] bool service_is_up() const { return service_.has_value(); }
  [[nodiscard]] bool world_is_up() const { return link_ != nullptr; }
  [[nodiscard]] SimulatedWorld& world() const { return world_; }
  /// The world's way to report. It keeps what the service is not there to hear.
  [[nodiscard]] WorldLink& link() const { return *link_; }

  /// Every spawner, running set, boss and encounter; while the service is down, as it was before.
  /// It holds one page of them at a time.
  void for_each_spawner(const std::function<void(const SpawnerInfo&)>& visit);

 private:
  Expected<void> start_what_is_down();
  void pass_on(const Event& event) const;
  [[nodiscard]] Time service_time() const { return start_ + now_.time_since_epoch(); }

  SpawnerOptions options_;
  Time start_;
  SimulatedWorld& world_;
  Handler on_event_;
  CommandHandler on_command_;
  std::shared_ptr<Store> store_;
  std::shared_ptr<WorldLink> link_;
  std::optional<SpawnerService> service_;
  std::vector<SpawnerInfo> spawners_before_crash_;
  Time now_;
  bool has_started_ = false;
  std::optional<Time> back_at_ = Time{};
};

}  // namespace populace

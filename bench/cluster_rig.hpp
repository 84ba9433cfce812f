#pragma once

#include <caf/actor_system.hpp>
#include <caf/actor_system_config.hpp>
#include <caf/scoped_actor.hpp>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <populace/cluster.hpp>
#include <populace/world_link.hpp>
#include <string>
#include <sys/types.h>

namespace populace::bench {

/// From POPULACE_DATABASE, which scripts/postgres.py sets.
std::string database_url();

/// A node with an actor system of its own. Nodes in one process still talk through sockets.
/// It has a reader of all events, as a node of `populace serve` does.
class BenchNode {
 public:
  explicit BenchNode(std::vector<std::string> pinned_zones);
  BenchNode(const BenchNode&) = delete;
  BenchNode& operator=(const BenchNode&) = delete;
  ~BenchNode();

  /// Sends them all, and answers the last outcome once each has come. An error throws.
  Outcome call(std::vector<Command> commands);

  [[nodiscard]] caf::actor_system& system() { return system_; }
  [[nodiscard]] const caf::actor& address() const { return address_; }

 private:
  ClusterOptions cluster_;
  caf::actor_system_config config_;
  caf::actor_system system_;
  caf::actor reader_;
  caf::actor address_;
};

/// A `BenchNode` in another process: this program, run with the arguments `node ZONE RATE`.
class NodeProcess {
 public:
  static constexpr std::int64_t entities = 5000;  ///< in its world

  /// It pins `zone`. With a rate of deaths a second, it has that zone's world too.
  explicit NodeProcess(std::string zone, double deaths_a_second = 0);
  NodeProcess(const NodeProcess&) = delete;
  NodeProcess& operator=(const NodeProcess&) = delete;
  /// Kills it.
  ~NodeProcess();

  /// Without its world's, which is the main thread's.
  [[nodiscard]] double cpu_seconds() const;

  [[noreturn]] static void be_one(const std::string& zone, double deaths_a_second);

 private:
  pid_t pid_ = 0;
};

/// The world of some or all zones. It acts only inside `run_until`.
class BenchWorld final : private World {
 public:
  explicit BenchWorld(BenchNode& node, ConnectWorld request = {}, std::uint64_t first_entity = 1);

  void run_until(const std::function<bool()>& done);
  /// Forgets the oldest entity of a zone, and answers the command that says so.
  RemoveEntity take(const std::string& zone);
  /// Reports its removal through the world's own link instead.
  void kill(const std::string& zone) { link_.remove_entity(take(zone).entity); }

  [[nodiscard]] std::size_t alive(const std::string& zone) { return alive_[zone].size(); }

  std::uint64_t spawned = 0;
  std::uint64_t despawned = 0;

 private:
  std::optional<NewEntity> spawn(const SpawnOrder& order) override;
  void despawn(EntityId /*entity*/) override { ++despawned; }

  caf::scoped_actor self_;
  caf::actor node_;
  std::uint64_t first_entity_;
  WorldLink link_{*this};
  std::map<std::string, std::deque<RemoveEntity>> alive_;
};

}  // namespace populace::bench

#pragma once

#include <deque>
#include <list>
#include <map>
#include <memory>
#include <populace/memory_store.hpp>
#include <sstream>
#include <string>
#include <variant>
#include <vector>

#include "actors/runtime/manual_scheduler.hpp"
#include "src/cluster/hosted_zones.hpp"
#include "tests/cluster/stub_actor.hpp"
#include "tests/faults/dice.hpp"

namespace populace::cluster {

/// The connection of one session. It keeps each direction in order, as TCP does.
struct Wire {
  using Packet = std::variant<EncodedHello, Chunk, Heartbeat>;
  using Packets = std::deque<std::pair<Time, Packet>>;

  Child near{};  ///< what the member takes for the hub
  Child far{};   ///< what the hub takes for the member
  caf::actor member{};
  caf::actor hub{};
  Packets up{};
  Packets down{};
};

struct VirtualNode {
  NodeId id{};
  std::vector<std::string> pins{};
  Child front{};
  Child hub{};
  Child member{};
  std::shared_ptr<Wire> wire{};
  caf::actor stub{};  ///< in the place of its node actor
  postgres::LeaseNumber lease{1};
  Time renewed{};
  Fence home_fence{};  ///< of the home that it has joined
  bool draining = false;
  bool resigned = false;
  std::vector<Event> events{};  ///< all that a subscriber here has heard
  std::int64_t chunks_sent = 0;

  Duration longest_delay{};  ///< on its wire
  Time cut_until{};          ///< nothing passes its wire
  Time unrenewed_until{};    ///< it runs on, though its lease ends and it checks no timeout
};

/// The real fronts, members, hub, registry and zones of several nodes, on virtual time. It stands
/// in for the network, the database and the node actors, and can make each of those fail.
class VirtualCluster {
 public:
  static constexpr Duration lease = std::chrono::seconds{2};
  static constexpr Duration step_length = std::chrono::milliseconds{50};

  VirtualCluster(ApplyWorld world_file, std::uint64_t seed);
  VirtualCluster(const VirtualCluster&) = delete;
  VirtualCluster& operator=(const VirtualCluster&) = delete;
  ~VirtualCluster();

  /// The first to find no home becomes it.
  VirtualNode& add_node(std::vector<std::string> pins = {});
  /// It stops without a word, and its lease runs out.
  static void kill(VirtualNode& node);
  [[nodiscard]] std::vector<VirtualNode*> living();

  /// Moves time on, and fires what is due.
  void step();
  /// Runs the actors and the wires until nothing is left to do at this instant.
  void settle();

  /// The outcome is filled in when it has come.
  std::shared_ptr<std::optional<Outcome>> call(const VirtualNode& node, Command command,
                                               std::string request_id = {});
  Child spawn_stub(const caf::message_handler& handlers);

  [[nodiscard]] Time now() const { return time_->now(); }
  [[nodiscard]] std::string log() const { return log_.str(); }
  test::Dice& dice() { return dice_; }

 private:
  void renew(VirtualNode& node);
  void become_home(VirtualNode& node);
  void join(VirtualNode& node, const VirtualNode& home);
  static void give_up(VirtualNode& node);
  std::shared_ptr<Wire> lay_wire(VirtualNode& node, const caf::actor& hub);
  bool deliver(Wire::Packets& packets, const caf::actor& from, const caf::actor& to) const;
  void run_actors();

  [[nodiscard]] bool holds_lease(postgres::Holder holder) const;
  ZoneDatabase::Fences claim(postgres::Holder holder, const ZoneDatabase::Fences& wanted);

  test::Dice dice_;
  ApplyWorld world_file_;
  std::ostringstream log_;
  ManualSystem system_;
  std::shared_ptr<Timekeeper> time_;
  NodeConfigPtr config_;
  EnvironmentPtr environment_;
  std::map<caf::actor_id, caf::actor_addr> tickers_;

  std::shared_ptr<MemoryStore> store_ = std::make_shared<MemoryStore>();
  std::map<PartitionId, std::pair<postgres::Holder, Fence>> claims_;

  std::list<VirtualNode> nodes_;
  std::vector<std::pair<VirtualNode*, std::shared_ptr<Wire>>> wires_;
  std::vector<Child> stubs_;
  Child caller_;
  std::vector<std::shared_ptr<std::optional<Outcome>>> outcomes_;  ///< by call id
};

}  // namespace populace::cluster

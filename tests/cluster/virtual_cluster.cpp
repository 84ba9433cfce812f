#include "tests/cluster/virtual_cluster.hpp"

#include <algorithm>
#include <caf/actor_system_config.hpp>
#include <populace/caf_types.hpp>
#include <spdlog/logger.h>
#include <spdlog/sinks/ostream_sink.h>

#include "actors/ticker.hpp"
#include "src/cluster/front.hpp"
#include "src/cluster/hub.hpp"
#include "src/cluster/member.hpp"
#include "src/cluster/network.hpp"

namespace populace::cluster {
namespace {

constexpr Duration renewal_interval = VirtualCluster::lease / 8;

bool is_running(const caf::actor& actor) {
  return actor && !actor->getf(caf::abstract_actor::is_terminated_flag);
}

}  // namespace

VirtualCluster::VirtualCluster(ApplyWorld world_file, std::uint64_t seed)
    : dice_{seed},
      world_file_{std::move(world_file)},
      time_{std::make_shared<Timekeeper>(Timekeeper::Virtual{Time{std::chrono::days{20'000}}})} {
  caf::actor_system_config unused;
  caf_versions::register_types<caf::id_block::populace_cluster>(unused);  // as CAF 1.x demands
  const Log log{std::make_shared<spdlog::logger>(
      "test", std::make_shared<spdlog::sinks::ostream_sink_st>(log_))};
  config_ = std::make_shared<const NodeConfig>(
      NodeConfig{.cluster = {.lease = lease}, .options = {.seed = seed}, .setup = {.log = log}});
  environment_ = std::make_shared<const Environment>(Environment{
      .time = time_, .log = log, .order_window = seed % 2 == 1 ? 4 : default_order_window});
  caller_ = spawn_stub(
      {[this](Reply& reply) { *outcomes_.at(number(reply.id)) = std::move(reply.outcome); }});
}

VirtualCluster::~VirtualCluster() {
  for (auto* node : living()) {
    kill(*node);
  }
  stubs_.clear();
  caller_ = {};
  run_actors();
  wires_.clear();
  run_actors();
}

Child VirtualCluster::spawn_stub(const caf::message_handler& handlers) {
  return StubActor::spawn(system_.system(), environment_, handlers);
}

std::shared_ptr<std::optional<Outcome>> VirtualCluster::call(const VirtualNode& node,
                                                             Command command,
                                                             std::string request_id) {
  populace::send_as(*caller_, *node.front,
                    Call{.id = CallId{outcomes_.size()},
                         .command = std::move(command),
                         .request_id = std::move(request_id)});
  return outcomes_.emplace_back(std::make_shared<std::optional<Outcome>>());
}

// -- nodes

VirtualNode& VirtualCluster::add_node(std::vector<std::string> pins) {
  auto& node = nodes_.emplace_back(
      VirtualNode{.id = NodeId{nodes_.size() + 1}, .pins = std::move(pins), .renewed = now()});
  node.stub = *stubs_.emplace_back(spawn_stub({
      [&node](Draining) { node.draining = true; },
      [&node](Resigned) { node.resigned = true; },
      [](SessionOpened) {},
      [](const Unreachable&) {},
  }));
  const auto subscriber = *stubs_.emplace_back(spawn_stub({[&node](const EventBatch& batch) {
    node.events.insert(node.events.end(), batch.events.begin(), batch.events.end());
  }}));
  node.front = Child{spawn_front(system_.system(), environment_,
                                 {.node = node.stub,
                                  .lease = lease,
                                  .kept_events = config_->options.kept_events,
                                  .subscribers = {{subscriber, {.batched = true, .after = 0}}}})};
  renew(node);
  return node;
}

void VirtualCluster::kill(VirtualNode& node) {
  node.front = {};
  node.member = {};
  node.hub = {};
  node.wire = {};
  node.cut_until = Time::max();
}

std::vector<VirtualNode*> VirtualCluster::living() {
  std::vector<VirtualNode*> living;
  for (auto& node : nodes_) {
    if (node.front) {
      living.push_back(&node);
    }
  }
  return living;
}

/// What the node actor does at each renewal.
void VirtualCluster::renew(VirtualNode& node) {
  const auto [home, home_fence] = claims_[home_partition];
  const auto home_node = std::ranges::find(nodes_, home.node, &VirtualNode::id);
  const bool has_home = holds_lease(home);
  const bool lapsed = !holds_lease({node.id, node.lease});
  const bool has_failed = !is_running(*node.member) || (node.hub && !is_running(*node.hub));
  if (lapsed || node.resigned ||
      (node.member && (has_failed || !has_home || node.home_fence != home_fence))) {
    give_up(node);
  } else if (!node.member && !has_home && !node.draining) {
    become_home(node);
  } else if (!node.member && has_home && home_node->hub && node.cut_until <= now()) {
    join(node, *home_node);
  }
  node.renewed = now();
  postgres::Membership membership;
  for (const auto& other : nodes_) {
    if (holds_lease({other.id, other.lease})) {
      membership.nodes.push_back({.holder = {other.id, other.lease}, .joined = true});
    }
  }
  for (const auto& actor : {*node.front, *node.member, *node.hub}) {
    populace::send_as(node.stub, actor, Renewal{.membership = membership});
  }
}

void VirtualCluster::become_home(VirtualNode& node) {
  StoredState stored{
      .fences = claim({node.id, node.lease}, {{home_partition, {}}, {journal_partition, {}}})};
  stored.home = PartitionRows::load(*store_, home_partition).value();
  stored.journal = PartitionRows::load(*store_, journal_partition).value();
  const auto home_fence = stored.fences.at(home_partition);
  const auto launch_registry = [this, home_fence, stored](const caf::actor& hub) {
    auto& system = system_.system();
    const auto environment =
        make_environment(config_->options, RunId{number(home_fence)}, time_, config_->setup);
    const auto registry = spawn_registry(system, environment,
                                         {.ticker = spawn_ticker(system, environment),
                                          .store = store_,
                                          .stored = stored,
                                          .world_file = world_file_,
                                          .hub = hub});
    return Launched{.registry = registry, .environment = environment};
  };
  node.hub = Child{spawn_hub(system_.system(), environment_,
                             {.node = node.stub,
                              .node_id = node.id,
                              .home_fence = home_fence,
                              .lease = lease,
                              .launch_registry = launch_registry})};
  join(node, node);
}

void VirtualCluster::join(VirtualNode& node, const VirtualNode& home) {
  const auto open_database = [this, holder = postgres::Holder{node.id, node.lease}](const auto&) {
    return ZoneDatabase{
        .writer = store_, .reader = store_, .claim = [this, holder](const auto& wanted) {
          return claim(holder, wanted);
        }};
  };
  node.home_fence = claims_.at(home_partition).second;
  node.wire = lay_wire(node, *home.hub);
  const auto dial_home = [near = *node.wire->near](const Self& member) {
    member.send(member.handle(), Dialled{.actor = near});
    populace::send_as(near, member.handle(), Heartbeat{});
  };
  MemberStart start{.config = config_,
                    .node = node.stub,
                    .front = *node.front,
                    .open_database = open_database,
                    .hello = {.home_fence = node.home_fence,
                              .node = node.id,
                              .pins = node.pins,
                              .draining = node.draining},
                    .dial_home = dial_home};
  if (&node == &home) {
    start.node = *node.wire->near;
    start.dial_home = {};
  }
  node.member = Child{spawn_member(system_.system(), environment_, std::move(start))};
  node.wire->member = *node.member;
}

void VirtualCluster::give_up(VirtualNode& node) {
  node.member = {};
  node.hub = {};
  node.resigned = false;
  node.lease = postgres::LeaseNumber{number(node.lease) + 1};
}

// -- the network

std::shared_ptr<Wire> VirtualCluster::lay_wire(VirtualNode& node, const caf::actor& hub) {
  auto wire = std::make_shared<Wire>(Wire{.hub = hub});
  const auto post = [this, &node, weak = std::weak_ptr{wire}](Wire::Packets Wire::* direction,
                                                              Wire::Packet packet) {
    const bool is_late = !node.hub && node.longest_delay > Duration{} && dice_.chance(0.5);
    if (const auto open = weak.lock()) {
      ((*open).*direction)
          .emplace_back(now() + (is_late ? dice_.up_to(node.longest_delay) : Duration{}),
                        std::move(packet));
    }
  };
  wire->near = spawn_stub({
      [post, &node](Chunk& chunk) {
        ++node.chunks_sent;
        post(&Wire::up, std::move(chunk));
      },
      [post](EncodedHello& hello) { post(&Wire::up, std::move(hello)); },
      [post](Heartbeat heartbeat) { post(&Wire::up, heartbeat); },
      // The home's own member takes this end for its node too.
      [&node](Draining) { node.draining = true; },
      [](SessionOpened) {},
  });
  wire->far = spawn_stub({
      [post](Chunk& chunk) { post(&Wire::down, std::move(chunk)); },
      [post](Heartbeat heartbeat) { post(&Wire::down, heartbeat); },
  });
  wires_.emplace_back(&node, wire);
  return wire;
}

bool VirtualCluster::deliver(Wire::Packets& packets, const caf::actor& from,
                             const caf::actor& to) const {
  const auto before = packets.size();
  for (; from && !packets.empty() && packets.front().first <= now(); packets.pop_front()) {
    std::visit([&](auto& packet) { populace::send_as(from, to, std::move(packet)); },
               packets.front().second);
  }
  return packets.size() != before;
}

void VirtualCluster::settle() {
  for (bool busy = true; std::exchange(busy, false);) {
    run_actors();
    for (const auto& [node, wire] : wires_) {
      if (node->cut_until > now() && !node->hub) {
        continue;
      }
      busy = deliver(wire->up, *wire->far, wire->hub) || busy;
      busy = deliver(wire->down, *wire->near, wire->member) || busy;
      // An end hears that the other has ended after all that it sent.
      if (wire->far && wire->up.empty() && !is_running(wire->member)) {
        wire->far = {};
        busy = true;
      }
      if (wire->near && wire->down.empty() && !is_running(wire->hub)) {
        wire->near = {};
        busy = true;
      }
    }
  }
  std::erase_if(wires_, [](const auto& entry) {
    return !is_running(entry.second->member) && !is_running(entry.second->hub);
  });
}

// -- time

void VirtualCluster::step() {
  time_->advance_to(now() + step_length);
  std::erase_if(tickers_, [](const auto& entry) {
    const auto ticker = caf::actor_cast<caf::actor>(entry.second);
    send_anonymously(ticker, Tick{.idle = true});
    return !is_running(ticker);
  });
  for (auto* node : living()) {
    if (now() >= std::max(node->renewed + renewal_interval, node->unrenewed_until)) {
      renew(*node);
    }
  }
  settle();
}

void VirtualCluster::run_actors() {
  while (auto* actor = system_.next_actor()) {
    if (std::string_view{actor->name()} == "ticker") {
      tickers_.try_emplace(actor->id(), actor->address());
    }
    system_.run_one();
  }
}

// -- the database

bool VirtualCluster::holds_lease(postgres::Holder holder) const {
  return std::ranges::any_of(nodes_, [&](const VirtualNode& node) {
    return postgres::Holder{node.id, node.lease} == holder && now() < node.renewed + lease;
  });
}

ZoneDatabase::Fences VirtualCluster::claim(postgres::Holder holder,
                                           const ZoneDatabase::Fences& wanted) {
  ZoneDatabase::Fences claimed;
  for (const auto& [partition, handed] : wanted) {
    auto& [last_holder, fence] = claims_[partition];
    if (fence == handed || last_holder == holder || !holds_lease(last_holder)) {
      last_holder = holder;
      fence = claimed[partition] = store_->claim(std::vector{partition})->front();
    }
  }
  return claimed;
}

}  // namespace populace::cluster

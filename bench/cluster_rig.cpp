#include "bench/cluster_rig.hpp"

#include <array>
#include <csignal>
#include <cstdlib>
#include <spawn.h>
#include <stdexcept>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace populace::bench {
namespace {

caf::actor_system_config& for_node(caf::actor_system_config& config,
                                   const ClusterOptions& cluster) {
  configure_cluster(config, cluster).map_error([](const Error& error) {
    throw std::runtime_error{error.message};
  });
  return config;
}

}  // namespace

std::string database_url() {
  const auto* url = std::getenv("POPULACE_DATABASE");
  if (url == nullptr) {
    throw std::runtime_error{"run this benchmark under scripts/postgres.py"};
  }
  return url;
}

BenchNode::BenchNode(std::vector<std::string> pinned_zones)
    : cluster_{.database = database_url(), .zones = std::move(pinned_zones)},
      system_{for_node(config_, cluster_)},
      address_{start_node(system_, {.seed = 1}, cluster_).value()} {}

BenchNode::~BenchNode() {
  caf::scoped_actor { system_ } -> send_exit(address_, caf::exit_reason::user_shutdown);
}

Outcome BenchNode::call(std::vector<Command> commands) {
  const caf::scoped_actor self{system_};
  for (auto& command : commands) {
    self->send(address_, Call{.command = std::move(command)});
  }
  Outcome last;
  for (std::size_t answered = 0; answered < commands.size(); ++answered) {
    self->receive([&](Reply& reply) { last = std::move(reply.outcome); });
    if (const auto* error = std::get_if<Error>(&last)) {
      throw std::runtime_error{error->message};
    }
  }
  return last;
}

NodeProcess::NodeProcess() {
  std::string role = "node";
  std::string program = "/proc/self/exe";
  const std::array<char*, 3> arguments{program.data(), role.data(), nullptr};
  if (posix_spawn(&pid_, program.c_str(), nullptr, nullptr, arguments.data(), environ) != 0) {
    throw std::runtime_error{"cannot start a node"};
  }
}

NodeProcess::~NodeProcess() {
  ::kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

void NodeProcess::be_one() {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  const BenchNode node{{zone}};
  while (true) {
    pause();
  }
}

BenchWorld::BenchWorld(BenchNode& node) : self_{node.system()}, node_{node.address()} {
  self_->send(node_, ConnectWorld{});
}

void BenchWorld::run_until(const std::function<bool()>& done) {
  while (true) {
    const bool is_done = done();
    if (auto report = link_.take_report()) {
      self_->send(node_, std::move(*report));
    }
    if (is_done) {
      return;
    }
    self_->receive(
        [&](const AttachRequest& request) {
          if (auto attach = link_.attach(request)) {
            self_->send(node_, std::move(*attach));
          }
        },
        [&](const Orders& orders) { link_.carry_out(orders); },
        caf::after(std::chrono::milliseconds{1}) >> [] {});
  }
}

RemoveEntity BenchWorld::take(const std::string& zone) {
  auto& entities = alive_[zone];
  const auto oldest = entities.at(0);
  entities.pop_front();
  return oldest;
}

std::optional<NewEntity> BenchWorld::spawn(const SpawnOrder& order) {
  const EntityId entity{++spawned};
  alive_[order.zone].push_back({.entity = entity, .ticket = order.ticket});
  return NewEntity{.entity = entity};
}

}  // namespace populace::bench

#include "bench/cluster_rig.hpp"

#include <array>
#include <caf/event_based_actor.hpp>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <spawn.h>
#include <stdexcept>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/measure.hpp"

namespace populace::bench {
namespace {

caf::actor_system_config& for_node(caf::actor_system_config& config,
                                   const ClusterOptions& cluster) {
  configure_cluster(config, cluster).map_error([](const Error& error) {
    throw std::runtime_error{error.message};
  });
  return config;
}

caf::behavior read_events() {
  return {[](const EventBatch&) {}};
}

/// From the `stat` file of a process or a thread.
double cpu_seconds_in(const std::string& path) {
  constexpr int fields_before_user_time = 13;
  std::ifstream stat{path};
  std::string skipped;
  for (int field = 0; field < fields_before_user_time; ++field) {
    stat >> skipped;
  }
  double user = 0;
  double system = 0;
  stat >> user >> system;
  return (user + system) / static_cast<double>(sysconf(_SC_CLK_TCK));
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
      reader_{system_.spawn(read_events)},
      address_{start_node(system_, {.seed = 1}, cluster_,
                          {.subscribers = {{reader_, {.batched = true}}}})
                   .value()} {}

BenchNode::~BenchNode() {
  for (const auto& actor : {address_, reader_}) {
    caf::anon_send_exit(actor, caf::exit_reason::user_shutdown);
  }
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

NodeProcess::NodeProcess(std::string zone, double deaths_a_second) {
  auto rate = std::to_string(deaths_a_second);
  std::string role = "node";
  std::string program = "/proc/self/exe";
  const std::array<char*, 5> arguments{program.data(), role.data(), zone.data(), rate.data(),
                                       nullptr};
  if (posix_spawn(&pid_, program.c_str(), nullptr, nullptr, arguments.data(), environ) != 0) {
    throw std::runtime_error{"cannot start a node"};
  }
}

NodeProcess::~NodeProcess() {
  ::kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

double NodeProcess::cpu_seconds() const {
  return cpu_seconds_in(fmt::format("/proc/{}/stat", pid_)) -
         cpu_seconds_in(fmt::format("/proc/{0}/task/{0}/stat", pid_));
}

void NodeProcess::be_one(const std::string& zone, double deaths_a_second) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  BenchNode node{{zone}};
  if (deaths_a_second > 0) {
    constexpr std::uint64_t ids_for_each_world = 1'000'000'000;
    BenchWorld world{node, {.zones = std::vector{zone}}, ids_for_each_world * getpid()};
    node.call(std::vector<Command>(
        entities / 10, AddSpawner{{.zone = zone, .count = 10, .respawn_seconds = 0.001}}));
    world.run_until([&] { return world.alive(zone) == entities; });
    const auto start = wall_seconds();
    std::int64_t deaths = 0;
    world.run_until([&] {
      for (const auto due = (wall_seconds() - start) * deaths_a_second;
           static_cast<double>(deaths) < due && world.alive(zone) > 0; ++deaths) {
        world.kill(zone);
      }
      return false;
    });
  }
  while (true) {
    pause();
  }
}

BenchWorld::BenchWorld(BenchNode& node, ConnectWorld request, std::uint64_t first_entity)
    : self_{node.system()}, node_{node.address()}, first_entity_{first_entity} {
  self_->send(node_, std::move(request));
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
  const EntityId entity{first_entity_ + spawned++};
  alive_[order.zone].push_back({.entity = entity, .ticket = order.ticket});
  return NewEntity{.entity = entity};
}

}  // namespace populace::bench

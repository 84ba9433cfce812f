// The home's share of a respawn, failover, instances, removals at the wrong node, and what all that
// asks of PostgreSQL. Run it as `scripts/postgres.py build/release/bench/cluster_bench`; with the
// argument `home` it measures only the first. That is CPU time, and the rest is wall time.

#include <list>
#include <thread>

#include "bench/cluster_rig.hpp"
#include "bench/measure.hpp"
#include "src/store/postgres/connection.hpp"

namespace populace::bench {
namespace {

using namespace std::chrono_literals;

constexpr std::int64_t rounds = 5;
constexpr const char* doomed_zone = "doomed";

/// Microseconds of CPU for each respawn.
struct RespawnCost {
  double at_home = 0;
  double at_own_node = 0;
};

/// This process is the home. Each other node has a world, and runs that world's zone.
RespawnCost measure_respawns(std::int64_t nodes, double deaths_a_second) {
  BenchNode home{{}};
  std::list<NodeProcess> others;
  for (std::int64_t node = 1; node < nodes; ++node) {
    others.emplace_back(fmt::format("zone {}", node), deaths_a_second);
  }
  const auto totals = [&] {
    const auto events = std::get<Status>(home.call({GetStatus{}})).last_event;
    double elsewhere = 0;
    for (const auto& other : others) {
      elsewhere += other.cpu_seconds();
    }
    return std::array{static_cast<double>(events) / 2, cpu_seconds(), elsewhere};
  };
  while (totals()[0] < static_cast<double>((nodes - 1) * NodeProcess::entities) / 2) {
    std::this_thread::sleep_for(200ms);
  }
  std::this_thread::sleep_for(2s);
  const auto before = totals();
  std::this_thread::sleep_for(10s);
  const auto after = totals();
  const auto respawns = after[0] - before[0];
  const RespawnCost cost{.at_home = (after[1] - before[1]) / respawns * 1e6,
                         .at_own_node = (after[2] - before[2]) / respawns * 1e6};
  fmt::print(
      "{} nodes, {:>6.0f} respawns a second: {:.1f} us each at the home, {:.1f} at its own node\n",
      nodes, respawns / 10, cost.at_home, cost.at_own_node);
  return cost;
}

void measure_home(Scorecard& card) {
  const auto in_new_cluster = [](std::int64_t nodes, double deaths_a_second) {
    const auto cost = measure_respawns(nodes, deaths_a_second);
    postgres::Connection{{.url = database_url()}}.run("DROP SCHEMA populace CASCADE");
    return cost;
  };
  for (const double deaths_a_second : {100.0, 1000.0, 1e9}) {
    const auto two = in_new_cluster(2, deaths_a_second);
    card.at_most("the home's CPU for a respawn, against its own node's",
                 two.at_home / two.at_own_node, 0.15);
    card.at_most("the home's with four nodes, against two",
                 in_new_cluster(4, deaths_a_second).at_home / two.at_home, 1.1);
  }
}

void populate(BenchNode& node, BenchWorld& world, const std::string& zone, std::int64_t spawners,
              double respawn_seconds) {
  const AddSpawner add{{.zone = zone, .count = 10, .respawn_seconds = respawn_seconds}};
  node.call(std::vector<Command>(spawners, add));
  world.run_until([&] { return std::cmp_equal(world.alive(zone), 10 * spawners); });
}

/// Whether the other of two nodes runs the one zone that is pinned to it.
bool other_runs_a_zone(BenchNode& asked, bool as_home) {
  const auto status = std::get<Status>(asked.call({GetStatus{}}));
  return std::ranges::any_of(status.nodes, [&](const NodeStatus& node) {
    return !node.local && node.home == as_home && node.zones.size() == 1;
  });
}

/// From SIGKILL until an entity that died at that moment is replaced.
double seconds_to_fail_over(std::optional<NodeProcess>& victim, BenchNode& survivor,
                            BenchWorld& world, bool is_home) {
  const std::string zone = doomed_zone;
  world.run_until([&] { return other_runs_a_zone(survivor, is_home); });
  const auto full = world.alive(zone);
  const auto start = wall_seconds();
  victim.reset();
  world.kill(zone);
  world.run_until([&] { return world.alive(zone) == full; });
  return wall_seconds() - start;
}

void measure_failover(Scorecard& card, std::optional<NodeProcess>& home, BenchNode& survivor,
                      BenchWorld& world) {
  const double most = to_seconds(ClusterOptions{}.lease) + 2;
  populate(survivor, world, doomed_zone, 100, 0.001);
  card.at_most("seconds to spawn again after the home node is killed",
               seconds_to_fail_over(home, survivor, world, true), most);
  std::optional<NodeProcess> owner{std::in_place, doomed_zone};
  card.at_most("and after another owner is", seconds_to_fail_over(owner, survivor, world, false),
               most);
}

void measure_instances(BenchNode& node, BenchWorld& world) {
  constexpr std::uint64_t instances = 1000;
  node.call(std::vector<Command>(
      5, AddSpawner{{.zone = "crypt", .instance_template = true, .count = 4}}));
  std::vector<Command> opens;
  std::vector<Command> closes;
  for (std::uint64_t id = 1; id <= instances; ++id) {
    opens.emplace_back(ActivateInstance{.zone = "crypt", .instance = InstanceId{id}});
    closes.emplace_back(DeactivateInstance{.zone = "crypt", .instance = InstanceId{id}});
  }
  const auto start = wall_seconds();
  node.call(opens);
  world.run_until([&] { return world.alive("crypt") == 20 * instances; });
  const auto full = wall_seconds();
  node.call(closes);
  world.run_until([&] { return world.despawned == 20 * instances; });
  Scorecard::note("seconds to open and fill 1,000 instances of 20 entities", full - start);
  Scorecard::note("and to close and empty them", wall_seconds() - full);
}

/// One at a time, each until its commit is acknowledged.
void measure_removals(Scorecard& card, BenchNode& home, BenchNode& other, BenchWorld& world) {
  constexpr std::int64_t removals = 300;
  const auto remove_at = [&](BenchNode& node, const char* zone) {
    return [&node, &world, zone] {
      for (std::int64_t done = 0; done < removals; ++done) {
        node.call({world.take(zone)});
      }
    };
  };
  populate(home, world, "at home", removals * rounds / 5, 3600);
  populate(home, world, "away", removals * rounds / 5, 3600);
  const auto seconds = median_seconds({remove_at(home, "at home"), remove_at(other, "at home"),
                                       remove_at(other, "away"), remove_at(home, "away")},
                                      rounds, wall_seconds);
  Scorecard::note("milliseconds for a removal at its own node, the home",
                  seconds[0] / removals * 1e3);
  card.at_most("at the wrong node, against that", seconds[1] / seconds[0], 2);
  Scorecard::note("milliseconds for a removal at its own node, another",
                  seconds[2] / removals * 1e3);
  card.at_most("at the wrong node, against that", seconds[3] / seconds[2], 2);
}

/// What the database does for a steady number of deaths a second, half of them on each node.
void measure_load(BenchWorld& world, double deaths_a_second) {
  postgres::Connection database{{.url = database_url()}};
  const auto totals = [&] {
    const auto rows = database.run("SELECT txid_current(), (pg_current_wal_lsn() - '0/0')::bigint");
    return std::array{static_cast<double>(rows.number(0, 0)),
                      static_cast<double>(rows.number(0, 1)), static_cast<double>(world.spawned),
                      wall_seconds()};
  };
  const auto before = totals();
  std::int64_t deaths = 0;
  world.run_until([&] {
    const auto elapsed = wall_seconds() - before[3];
    for (; static_cast<double>(deaths) < elapsed * deaths_a_second &&
           world.alive("east") * world.alive("west") > 0;
         deaths += 2) {
      world.kill("east");
      world.kill("west");
    }
    return elapsed > 5;
  });
  const auto after = totals();
  const auto rate = [&](std::size_t of) {
    return (after.at(of) - before.at(of)) / (after[3] - before[3]);
  };
  fmt::print("{:>8.0f} respawns, {:>5.0f} writing transactions and {:>6.0f} kB of WAL a second\n",
             rate(2), rate(0), rate(1) / 1e3);
}

}  // namespace
}  // namespace populace::bench

int main(int argc, char** argv) {
  using namespace populace::bench;
  if (argc == 4) {
    NodeProcess::be_one(argv[2], std::stod(argv[3]));
  }
  Scorecard card;
  measure_home(card);
  if (argc == 2) {
    return card.exit_status();
  }
  std::optional<NodeProcess> first_home{std::in_place, doomed_zone};
  std::this_thread::sleep_for(2s);  // so that the first node becomes the home
  BenchNode home{{"at home", "east"}};
  BenchWorld world{home};
  measure_failover(card, first_home, home, world);

  BenchNode other{{"away", "west"}};
  measure_removals(card, home, other, world);
  populate(home, world, "east", 1000, 0.001);
  populate(home, world, "west", 1000, 0.001);
  for (const double deaths_a_second : {0.0, 100.0, 1000.0, 1e9}) {
    measure_load(world, deaths_a_second);
  }
  measure_instances(home, world);
  return card.exit_status();
}

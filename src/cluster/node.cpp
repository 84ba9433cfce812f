#include "src/cluster/node.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <optional>
#include <utility>

#include "messages/text.hpp"
#include "src/cluster/background_task.hpp"
#include "src/cluster/hub.hpp"
#include "src/cluster/lease_renewer.hpp"
#include "src/cluster/member.hpp"
#include "src/cluster/network.hpp"
#include "src/cluster/tls_reloader.hpp"
#include "src/store/postgres/store.hpp"

namespace populace::cluster {

/// The result of an attempt to claim the home partition. With no fences, another node has it.
struct Election {
  postgres::Holder holder{};
  std::shared_ptr<postgres::RowStore> store{};
  Expected<StoredState> stored{};
};

}  // namespace populace::cluster

POPULACE_LOCAL_MESSAGE(populace::cluster::Election, 181)

namespace populace::cluster {
namespace {

Expected<StoredState> claim_home(postgres::RowStore& store, postgres::Holder holder) {
  auto fences = postgres::attempt([&] {
    return postgres::claim(store.connection(), holder,
                           {{home_partition, {}}, {journal_partition, {}}});
  });
  if (!fences || fences->empty()) {
    return fences.map([](const auto&) { return StoredState{}; });
  }
  if (fences->size() == 1) {
    return failure(ErrorCode::unavailable, "another node claimed it at the same time");
  }
  return PartitionRows::load(store, home_partition).and_then([&](PartitionRows&& home) {
    return PartitionRows::load(store, journal_partition).map([&](PartitionRows&& journal) {
      return StoredState{
          .home = std::move(home), .journal = std::move(journal), .fences = std::move(*fences)};
    });
  });
}

OpenZoneDatabase zone_database_for(NodeConfigPtr config, postgres::Holder holder) {
  return [config = std::move(config), holder](const std::stop_token& stop) {
    const auto reader = config->store(stop);
    const auto claim = [reader, holder](const ZoneDatabase::Fences& wanted) {
      return postgres::attempt(
          [&] { return postgres::claim(reader->connection(), holder, wanted); });
    };
    return ZoneDatabase{.writer = config->store(stop), .reader = reader, .claim = claim};
  };
}

class Node final : public ActorState {
 public:
  static constexpr const char* name = "node";

  Node(Self self, NodeConfigPtr config) : ActorState{std::move(self)}, config_{std::move(config)} {}

  ~Node() override {
    if (port_ != 0) {
      stop_listening(self_.system(), port_);
    }
  }

  caf::behavior make_behavior() override {
    return {
        [this](const Renewal& renewal) { take(renewal); },
        [this](Listening& listening) { begin(std::move(listening)); },
        [this](Election& election) { take(election); },
        [this](EncodedHello& encoded) {
          self_.send(self_.sender(), Heartbeat{});  // shows that the connection works
          if (hub_) {
            populace::send_as(self_.sender(), *hub_, std::move(encoded));
          }
        },
        [this](SessionOpened) { note_session(); },
        [this](Draining) {
          row_.draining = true;
          self_.send(*renewer_, row_);
        },
        [this](const Unreachable& home) { take(home); },
        [this](Resigned resigned) { take(resigned); },
        [this](Halt& halt) { self_.send(front_, std::move(halt)); },
    };
  }

  void on_down(const caf::actor_addr& other, bool failed) override {
    if (failed && member_.is(other)) {
      back_off();
    }
    if (renewer_.is(other)) {
      halt(ErrorCode::unavailable, "the node cannot renew its lease");
    } else if (tls_reloader_.is(other)) {
      halt(ErrorCode::unavailable, "the node cannot read its TLS files");
    } else if (failed && other == election_) {
      Election election{.stored = failure(ErrorCode::unavailable, "the claim has failed")};
      take(election);
    } else if (hub_.is(other)) {
      back_off();
      reset("its hub or registry has failed");
    } else if (member_.is(other) && hub_) {
      reset("its own zones have failed");
    } else if (member_.is(other)) {
      reset("its session with the home node has ended");
    }
  }

 private:
  [[nodiscard]] Duration lease() const { return config_->cluster.lease; }

  void begin(Listening listening) {
    front_ = self_.sender();
    port_ = listening.port;
    row_ = {.holder = {.node = config_->node, .lease = postgres::LeaseNumber{1}},
            .address = std::move(listening.address),
            .protocol = protocol};
    renewer_ = Child{spawn_lease_renewer(self_.system(), self_.environment(),
                                         {.node = self_.handle(), .config = config_, .row = row_})};
    self_.watch(*renewer_);
    if (const auto& files = config_->cluster.tls) {
      tls_reloader_ = Child{spawn_tls_reloader(self_, *files, lease())};
      self_.watch(*tls_reloader_);
    }
  }

  void take(const Renewal& renewal) {
    for (const auto& actor : {front_, *member_, *hub_}) {
      self_.send(actor, renewal);
    }
    if (!renewal.membership) {
      last_unanswered_ = self_.now();
      warn_once("the lease cannot be renewed: " + renewal.membership.error().message);
      if (renewal.lapsed && !row_.joined) {
        self_.send(front_, Halt{.error = renewal.membership.error()});
      } else if (renewal.lapsed && member_) {
        reset("its lease has ended");
      }
      return;
    }
    if (renewal.holder != row_.holder || election_ || (!member_ && self_.now() < backoff_until_)) {
      return;
    }
    const auto& membership = *renewal.membership;
    if (member_ && (membership.home_fence > home_fence_ ||
                    (membership.home_fence == home_fence_ && !membership.home))) {
      reset("the home has changed, or lost its lease");
    } else if (!member_ && membership.home) {
      follow(*membership.home, membership.home_fence);
    } else if (!member_ && may_become_home(membership)) {
      start_election();
    }
  }

  /// Nodes that have joined go first, as a new one may have another world file; draining nodes go
  /// last.
  [[nodiscard]] bool may_become_home(const postgres::Membership& membership) const {
    const auto rank = [](const postgres::NodeRow& node) {
      return std::pair{node.joined, !node.draining};
    };
    // After a database outage, wait for the other nodes to renew: one may know that it went back.
    const bool others_may_return =
        membership.any_lapsed && self_.now() < last_unanswered_ + lease() / 2;
    return self_.now() >= no_election_until_ && !others_may_return &&
           std::ranges::none_of(membership.nodes, [&](const auto& other) {
             return other.holder.node != row_.holder.node && rank(other) > rank(row_);
           });
  }

  void start_election() {
    const auto store = config_->store(stop_source_->token());
    election_ = run_in_background(self_, [node = self_.handle(), store,
                                          holder = row_.holder](const Self& task) {
      task.send(node,
                Election{.holder = holder, .store = store, .stored = claim_home(*store, holder)});
    });
  }

  void take(Election& election) {
    election_ = {};
    auto& stored = election.stored;
    if (!stored && stored.error().code != ErrorCode::unavailable) {
      self_.send(front_, Halt{.error = stored.error()});
    } else if (!stored) {
      may_hold_leases_ = true;
      reset("it could not become the home: " + stored.error().message);
    } else if (!stored->fences.empty() && election.holder == row_.holder) {
      become_home(std::move(*stored), std::move(election.store));
    }
  }

  void become_home(StoredState stored, std::shared_ptr<Store> store) {
    const auto home_fence = stored.fences.at(home_partition);
    self_.log().info(fmt::format("node {} becomes the home, with fence {}", number(config_->node),
                                 number(home_fence)));
    auto setup = std::make_shared<LaunchSetup>(config_->setup);
    setup->store = std::move(store);
    setup->home_setup = {.stored = std::move(stored),
                         .clock_offset = config_->clock_offset,
                         .keeps_world_file = row_.joined};
    const auto launch_registry = [&system = self_.system(), config = config_,
                                  setup](const caf::actor& hub) {
      setup->home_setup->hub = hub;
      return launch(system, with_lists(config->options, config->lists), std::move(*setup));
    };
    hub_ = Child{spawn_hub(self_.system(), self_.environment(),
                           {.node = self_.handle(),
                            .node_id = config_->node,
                            .home_fence = home_fence,
                            .lease = lease(),
                            .options = config_->options_digest,
                            .launch_registry = launch_registry})};
    self_.watch(*hub_);
    may_hold_leases_ = true;
    join(home_fence, {});
  }

  void follow(const postgres::NodeRow& home, Fence home_fence) {
    if (home.protocol != protocol) {
      halt(ErrorCode::invalid_argument,
           fmt::format("the cluster speaks version {} of the protocol between nodes, and this "
                       "program {}; to change it, stop every node first",
                       home.protocol, protocol));
    } else if (home.address != row_.address) {  // else the home is this node's previous process
      home_address_ = home.address;
      join(home_fence, [address = home.address, timeout = lease() / 2](const Self& member) {
        dial(member, address, timeout);
      });
    }
  }

  void join(Fence home_fence, std::function<void(const Self&)> dial_home) {
    if (std::exchange(home_fence_, home_fence) != home_fence) {
      unreachable_since_.reset();
    }
    const Hello hello{.home_fence = home_fence,
                      .node = config_->node,
                      .address = row_.address,
                      .pins = config_->cluster.zones,
                      .draining = row_.draining,
                      .options = config_->options_digest,
                      .lists = row_.joined ? std::nullopt : std::optional{config_->lists_digest}};
    member_ = Child{spawn_member(self_.system(), self_.environment(),
                                 {.config = config_,
                                  .node = self_.handle(),
                                  .front = front_,
                                  .open_database = zone_database_for(config_, row_.holder),
                                  .hello = hello,
                                  .dial_home = std::move(dial_home)})};
    self_.watch(*member_);
  }

  void note_session() {
    may_hold_leases_ = true;
    row_.joined = true;
    last_warning_.clear();
    self_.send(*renewer_, row_);
    self_.log().info(fmt::format("node {} is in the cluster, whose home has fence {}",
                                 number(config_->node), number(home_fence_)));
    if (!member_.is(self_.sender().address())) {
      reset("a session opened as it was given up");
    }
  }

  void take(const Unreachable& home) {
    const auto problem = fmt::format(
        "the home node at {} cannot be reached ({}); check the network, and that all nodes have "
        "certificates from one authority, or none has",
        printable(home_address_), home.cause);
    warn_once(problem);
    unreachable_since_ = unreachable_since_.value_or(self_.now());
    // A dead home would have lost its lease by now, so the set-up is at fault.
    if (!row_.joined && self_.now() - *unreachable_since_ > 2 * lease()) {
      halt(ErrorCode::unavailable, problem);
    }
  }

  void take(Resigned resigned) {
    if (!hub_.is(self_.sender().address())) {
      return;
    }
    if (resigned.cut_off) {
      no_election_until_ = self_.now() + lease();
      reset("most nodes cannot reach it");
      return;
    }
    row_.draining = true;
    reset("it is draining");
  }

  /// Without it, a node that keeps failing would take zones and make its worlds attach in a tight
  /// loop.
  void back_off() {
    const bool again = self_.now() < backoff_until_ + 2 * lease();
    backoff_ = again ? std::min(2 * backoff_, 4 * lease()) : lease() / 10;
    backoff_until_ = self_.now() + backoff_;
  }

  /// Stops the hub and the member, and releases all that the node has claimed.
  void reset(std::string_view why) {
    member_ = {};
    hub_ = {};
    stop_source_.emplace();
    if (std::exchange(may_hold_leases_, false)) {
      self_.log().warn(
          fmt::format("node {} gives up what it runs: {}", number(config_->node), why));
      row_.holder.lease = postgres::LeaseNumber{number(row_.holder.lease) + 1};
      self_.send(*renewer_, row_);
    }
  }

  /// Does not repeat the last warning.
  void warn_once(const std::string& problem) {
    if (std::exchange(last_warning_, problem) != problem) {
      self_.log().warn(problem);
    }
  }

  void halt(ErrorCode code, std::string message) {
    self_.send(front_, Halt{.error = {.code = code, .message = std::move(message)}});
  }

  NodeConfigPtr config_;
  caf::actor front_;
  std::uint16_t port_ = 0;
  postgres::NodeRow row_;
  Child renewer_;
  Child tls_reloader_;

  Fence home_fence_{};
  std::string home_address_;
  std::optional<ScopedStopSource> stop_source_{std::in_place};
  Child hub_;
  Child member_;
  caf::actor_addr election_;  ///< the task that claims the home partition
  bool may_hold_leases_ = false;

  Time last_unanswered_ = self_.now();  ///< the start, or the last renewal that failed
  Time no_election_until_;
  Time backoff_until_;
  Duration backoff_{};
  std::optional<Time> unreachable_since_;
  std::string last_warning_;
};

}  // namespace

caf::actor spawn_node(caf::actor_system& system, EnvironmentPtr environment, NodeConfigPtr config) {
  return spawn<Node>(system, std::move(environment), std::move(config));
}

}  // namespace populace::cluster

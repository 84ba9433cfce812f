#include "src/cluster/node.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <optional>
#include <utility>

#include "messages/text.hpp"
#include "src/cluster/errand.hpp"
#include "src/cluster/hub.hpp"
#include "src/cluster/keeper.hpp"
#include "src/cluster/member.hpp"
#include "src/cluster/network.hpp"
#include "src/cluster/tls_reloader.hpp"
#include "src/store/postgres/store.hpp"

namespace populace::cluster {

/// What came of an attempt to claim the home partition. With no fences, another node has it.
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

class Node final : public ActorState {
 public:
  static constexpr const char* name = "node";

  Node(Self self, CharterPtr charter) : ActorState{std::move(self)}, charter_{std::move(charter)} {}

  ~Node() override {
    if (port_ != 0) {
      stop_listening(self_.system(), port_);
    }
  }

  caf::behavior make_behavior() override {
    return {
        [this](const Pulse& pulse) { take(pulse); },
        [this](Published& published) { begin(std::move(published)); },
        [this](Election& election) { take(election); },
        [this](Greeting& greeting) {
          self_.send(self_.sender(), Heartbeat{});  // the hub may take long to admit it
          if (hub_) {
            populace::send_as(self_.sender(), *hub_, std::move(greeting));
          }
        },
        [this](SessionOpened) { note_session(); },
        [this](Draining) {
          row_.draining = true;
          self_.send(*keeper_, row_);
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
    if (keeper_.is(other)) {
      halt(ErrorCode::unavailable, "the node cannot renew its lease");
    } else if (tls_reloader_.is(other)) {
      halt(ErrorCode::unavailable, "the node cannot read its TLS files");
    } else if (failed && other == election_) {
      Election election{.stored = failure(ErrorCode::unavailable, "the claim has failed")};
      take(election);
    } else if (hub_.is(other)) {
      back_off();
      start_afresh("its term as the home has failed");
    } else if (member_.is(other) && hub_) {
      start_afresh("its own zones have failed");
    } else if (member_.is(other)) {
      start_afresh("its session with the home node has ended");
    }
  }

 private:
  [[nodiscard]] Duration lease() const { return charter_->cluster.lease; }

  void begin(Published published) {
    front_ = self_.sender();
    port_ = published.port;
    row_ = {.holder = {.node = charter_->node, .life = postgres::NodeLife{1}},
            .address = std::move(published.address),
            .protocol = protocol};
    keeper_ = Child{spawn_keeper(self_.system(), self_.environment(),
                                 {.node = self_.handle(), .charter = charter_, .row = row_})};
    self_.watch(*keeper_);
    if (const auto& files = charter_->cluster.tls) {
      tls_reloader_ = Child{spawn_tls_reloader(self_, *files, lease())};
      self_.watch(*tls_reloader_);
    }
  }

  void take(const Pulse& pulse) {
    for (const auto& actor : {front_, *member_, *hub_}) {
      self_.send(actor, pulse);
    }
    if (!pulse.roster) {
      last_unanswered_ = self_.now();
      complain("the lease cannot be renewed: " + pulse.roster.error().message);
      if (pulse.lapsed && !row_.joined) {
        self_.send(front_, Halt{.error = pulse.roster.error()});
      } else if (pulse.lapsed && member_) {
        start_afresh("its lease has ended");
      }
      return;
    }
    if (pulse.holder != row_.holder || election_ || (!member_ && self_.now() < rests_until_)) {
      return;
    }
    const auto& roster = *pulse.roster;
    if (member_ && (roster.term > term_ || (roster.term == term_ && !roster.home))) {
      start_afresh("the home's term has ended");
    } else if (!member_ && roster.home) {
      follow(*roster.home, roster.term);
    } else if (!member_ && may_stand(roster)) {
      stand();
    }
  }

  /// A newcomer could bring another world file, so it leaves this to those who have joined.
  [[nodiscard]] bool may_stand(const postgres::Roster& roster) const {
    const auto rank = [](const postgres::NodeRow& node) {
      return std::pair{node.joined, !node.draining};
    };
    // After an outage of the database, those are about to renew, and may know that it went back.
    const bool others_may_return =
        roster.any_lapsed && self_.now() < last_unanswered_ + lease() / 2;
    return self_.now() >= abstains_until_ && !others_may_return &&
           std::ranges::none_of(roster.nodes, [&](const auto& other) {
             return other.holder.node != row_.holder.node && rank(other) > rank(row_);
           });
  }

  void stand() {
    const auto store = charter_->store(leash_->token());
    election_ = run_errand(self_, [node = self_.handle(), store,
                                   holder = row_.holder](const Self& errand) {
      errand.send(node,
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
      start_afresh("it could not become the home: " + stored.error().message);
    } else if (!stored->fences.empty() && election.holder == row_.holder) {
      lead(std::move(*stored), std::move(election.store));
    }
  }

  void lead(StoredState stored, std::shared_ptr<Store> store) {
    const auto term = stored.fences.at(home_partition);
    self_.log().info(
        fmt::format("node {} becomes the home, in term {}", number(charter_->node), number(term)));
    auto setup = std::make_shared<LaunchSetup>(charter_->setup);
    setup->store = std::move(store);
    setup->term = {.stored = std::move(stored),
                   .clock_offset = charter_->clock_offset,
                   .keeps_world_file = row_.joined};
    const auto launch_registry = [&system = self_.system(), charter = charter_,
                                  setup](const caf::actor& hub) {
      auto options = charter->options;
      options.populations = charter->lists.populations;
      options.bosses = charter->lists.bosses;
      options.garrisons = charter->lists.garrisons;
      setup->term->hub = hub;
      return launch(system, std::move(options), std::move(*setup));
    };
    hub_ = Child{spawn_hub(self_.system(), self_.environment(),
                           {.node = self_.handle(),
                            .node_id = charter_->node,
                            .term = term,
                            .lease = lease(),
                            .options = charter_->options_digest,
                            .launch_registry = launch_registry})};
    self_.watch(*hub_);
    may_hold_leases_ = true;
    join(term, {});
  }

  void follow(const postgres::NodeRow& home, Fence term) {
    if (home.protocol != protocol) {
      halt(ErrorCode::invalid_argument,
           fmt::format("the cluster speaks version {} of the protocol between nodes, and this "
                       "program {}; to change it, stop every node first",
                       home.protocol, protocol));
    } else if (home.address != row_.address) {  // else it was this node's last start
      home_address_ = home.address;
      join(term, home.address);
    }
  }

  void join(Fence term, std::string home_address) {
    if (std::exchange(term_, term) != term) {
      unreachable_since_.reset();
    }
    const Hello hello{.term = term,
                      .node = charter_->node,
                      .address = row_.address,
                      .pins = charter_->cluster.zones,
                      .draining = row_.draining,
                      .options = charter_->options_digest,
                      .lists = row_.joined ? std::nullopt : std::optional{charter_->lists_digest}};
    member_ = Child{spawn_member(self_.system(), self_.environment(),
                                 {.charter = charter_,
                                  .node = self_.handle(),
                                  .front = front_,
                                  .holder = row_.holder,
                                  .hello = hello,
                                  .home_address = std::move(home_address)})};
    self_.watch(*member_);
  }

  void note_session() {
    may_hold_leases_ = true;
    row_.joined = true;
    last_complaint_.clear();
    self_.send(*keeper_, row_);
    self_.log().info(fmt::format("node {} is in the cluster, in term {}", number(charter_->node),
                                 number(term_)));
    if (!member_.is(self_.sender().address())) {
      start_afresh("a session opened as it was given up");
    }
  }

  void take(const Unreachable& home) {
    const auto problem = fmt::format(
        "the home node at {} cannot be reached ({}); check the network, and that all nodes have "
        "certificates from one authority, or none has",
        printable(home_address_), home.cause);
    complain(problem);
    unreachable_since_ = unreachable_since_.value_or(self_.now());
    // A home that has died would have lost its lease by now.
    if (!row_.joined && self_.now() - *unreachable_since_ > 2 * lease()) {
      halt(ErrorCode::unavailable, problem);
    }
  }

  void take(Resigned resigned) {
    if (!hub_.is(self_.sender().address())) {
      return;
    }
    if (resigned.cut_off) {
      abstains_until_ = self_.now() + lease();
      start_afresh("most nodes cannot reach it");
      return;
    }
    row_.draining = true;
    start_afresh("it is draining");
  }

  /// A node that keeps failing would else take zones, and disturb their worlds, without a pause.
  void back_off() {
    const bool again = self_.now() < rests_until_ + 2 * lease();
    rest_ = again ? std::min(2 * rest_, 4 * lease()) : lease() / 10;
    rests_until_ = self_.now() + rest_;
  }

  void start_afresh(std::string_view why) {
    member_ = {};
    hub_ = {};
    leash_.emplace();
    if (std::exchange(may_hold_leases_, false)) {
      self_.log().warn(
          fmt::format("node {} gives up what it runs: {}", number(charter_->node), why));
      row_.holder.life = postgres::NodeLife{number(row_.holder.life) + 1};
      self_.send(*keeper_, row_);
    }
  }

  /// Once, however many pulses it lasts.
  void complain(const std::string& problem) {
    if (std::exchange(last_complaint_, problem) != problem) {
      self_.log().warn(problem);
    }
  }

  void halt(ErrorCode code, std::string message) {
    self_.send(front_, Halt{.error = {.code = code, .message = std::move(message)}});
  }

  CharterPtr charter_;
  caf::actor front_;
  std::uint16_t port_ = 0;
  postgres::NodeRow row_;
  Child keeper_;
  Child tls_reloader_;

  Fence term_{};
  std::string home_address_;
  std::optional<Leash> leash_{std::in_place};
  Child hub_;
  Child member_;
  caf::actor_addr election_;  ///< the errand that claims the home partition
  bool may_hold_leases_ = false;

  Time last_unanswered_ = self_.now();  ///< the start, or the last renewal that failed
  Time abstains_until_;
  Time rests_until_;
  Duration rest_{};
  std::optional<Time> unreachable_since_;
  std::string last_complaint_;
};

}  // namespace

caf::actor spawn_node(caf::actor_system& system, EnvironmentPtr environment, CharterPtr charter) {
  return spawn<Node>(system, std::move(environment), std::move(charter));
}

}  // namespace populace::cluster

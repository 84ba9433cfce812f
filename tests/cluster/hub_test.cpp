// The hub and the real registry behind it, with probes as the members of two nodes.

#include "src/cluster/hub.hpp"

#include <caf/actor_system_config.hpp>
#include <populace/memory_store.hpp>

#include "messages/overloaded.hpp"
#include "src/cluster/protocol.hpp"
#include "tests/actors/support/actor_test.hpp"
#include "tests/actors/support/transcript.hpp"
#include "tests/support/contains.hpp"

namespace populace::cluster {
namespace {

struct MemberProbe : test::Probe {
  using Probe::Probe;
  ~MemberProbe() { take_all<Heartbeat>(); }

  Channel channel;
  std::vector<ClaimZone> claims;
  AttachRequest request;
  std::uint64_t calls = 0;
};

class HomeHub : public test::ActorTest {
 protected:
  HomeHub() {
    caf::actor_system_config unused;
    caf_versions::register_types<caf::id_block::populace_cluster>(unused);  // as CAF 1.x demands
    options.populations = {{.name = "wolves", .zone = "forest"}};
    hub = Child{spawn_hub(system(), environment(),
                          {.node = *node,
                           .node_id = NodeId{1},
                           .home_fence = Fence{1},
                           .lease = std::chrono::seconds{5},
                           .launch_registry = [this](const caf::actor& own) {
                             return launch(system(), options,
                                           {.log = environment()->log,
                                            .store = std::make_shared<MemoryStore>(),
                                            .virtual_start = test::at(0),
                                            .home_setup = HomeSetup{.hub = own}});
                           }})};
    send_hello(home, {.node = NodeId{1}});
    send_hello(other, {.node = NodeId{2}, .pins = {"forest"}});
    renewal(2);
  }

  void send_hello(MemberProbe& member, Hello hello) {
    hello.home_fence = Fence{1};
    send(member, *hub, EncodedHello{.bytes = encode(hello)});
  }
  void renewal(std::uint64_t nodes_with_leases) {
    postgres::Membership membership;
    for (std::uint64_t id = 1; id <= nodes_with_leases; ++id) {
      membership.nodes.push_back({.holder = {.node = NodeId{id}}, .joined = true});
    }
    send(node, *hub, Renewal{.membership = membership});
  }
  void tell(MemberProbe& member, MemberMessage item) {
    ASSERT_TRUE(member.channel.post(encode(std::vector{std::move(item)})));
    for (const auto& chunk : member.channel.take_outgoing()) {
      send(member, *hub, chunk);
    }
  }
  void call(MemberProbe& member, Command command) {
    tell(member, FromClient{.message = Call{CallId{++member.calls}, std::move(command)}});
  }
  void claim(MemberProbe& member, Fence fence, std::vector<IndexUpdate> alive = {}) {
    const auto partition = member.claims.back().partition;
    tell(member,
         ZonesClaimed{{{.partition = partition, .fence = fence, .alive = std::move(alive)}}});
  }
  /// What the member was sent since the last call, in words.
  static std::string heard(MemberProbe& member) {
    std::vector<std::string> words;
    for (const auto& chunk : member.take_all<Chunk>()) {
      const auto payload = decode<std::vector<HubMessage>>(*member.channel.receive(chunk).value());
      for (const auto& item : payload.value()) {
        words.push_back(word_for(member, item));
      }
    }
    return test::joined(words);
  }
  /// Has the forest run on the node that is not the home.
  void settle() {
    heard(home);
    heard(other);
    claim(other, Fence{1});
    heard(other);
  }

  test::Probe node{system()};
  MemberProbe home{system()};
  MemberProbe other{system()};
  Child hub;

 private:
  static std::string word_for(MemberProbe& member, const HubMessage& item) {
    using Words = std::string;
    return std::visit(
        Overloaded{
            [&](const ToClient& envelope) {
              if (const auto* request = std::get_if<AttachRequest>(&envelope.message)) {
                member.request = *request;
                return Words{"attach"};
              }
              return test::in_words(std::get<Reply>(envelope.message).outcome);
            },
            [](const WireMail& mail) {
              return Words{std::holds_alternative<Handover>(mail.inputs.back()) ? "stop" : "mail"};
            },
            [](const WireLaunch& order) { return "launch " + order.partition.place.zone; },
            [&](const ClaimZone& order) {
              member.claims.push_back(order);
              return Words{order.handed == Fence{} ? "claim" : "claim as handed over"};
            },
            [](const Welcome&) { return Words{"welcome"}; },
            [](const JoinRefused& refused) { return refused.error.message; },
            [](const Draining&) { return Words{"drain"}; },
            [](const OpenBypass&) { return Words{"bypass"}; },
            [](const BypassReady&) { return Words{"ready"}; },
            [](const CatchUp&) { return Words{"catch up"}; },
            [](const Resigning& last) {
              return "resigning " + std::to_string(number(last.last_call));
            },
        },
        item);
  }
};

TEST_F(HomeHub, StartsAZoneAndSendsItsMailOnlyOnceItsNodeHasClaimedIt) {
  EXPECT_EQ(heard(home), "welcome");
  EXPECT_EQ(heard(other), "welcome, claim");
  claim(other, Fence{1});
  EXPECT_EQ(heard(other), "launch forest, mail");
}

TEST_F(HomeHub, RefusesANodeWithOtherLists) {
  settle();
  MemberProbe newcomer{system()};
  send_hello(newcomer, {.node = NodeId{3}, .lists = Digest{1}});
  EXPECT_TRUE(contains(heard(newcomer), "other spawners"));
  EXPECT_TRUE(contains(logged(), "node 3 is refused"));
}

TEST_F(HomeHub, AnswersADrainOnceTheZoneRunsElsewhere) {
  settle();
  call(other, DrainNode{});
  EXPECT_EQ(heard(other), "drain, stop");
  tell(other, Committed{{{.partition = other.claims.back().partition, .handed_over = true}}});
  EXPECT_EQ(heard(home), "claim as handed over");
  EXPECT_EQ(heard(other), "");
  claim(home, Fence{2});
  EXPECT_EQ(heard(home), "launch forest");
  EXPECT_EQ(heard(other), "null");
}

TEST_F(HomeHub, HoldsAQuestionAboutAnUnknownEntityWhileAZoneHasNoNode) {
  settle();
  crash(*other);
  EXPECT_TRUE(contains(logged(), "node 2 is gone"));
  call(home, TryGetSpawnerOf{EntityId{101}});
  EXPECT_EQ(heard(home), "claim");
  const Ticket ticket{.partition = home.claims.back().partition, .life = LifeId{1}};
  claim(home, Fence{2}, {{.ticket = ticket, .entity = EntityId{101}, .owner = SpawnerId{1}}});
  EXPECT_EQ(heard(home), "1, launch forest");
}

TEST_F(HomeHub, LetsNoHeldRemovalHitAnEntityThatGotItsIdLater) {
  settle();
  tell(home, FromClient{.client = ClientId{1}, .message = ResumeWorld{}});
  heard(home);
  const auto epoch = home.request.epoch;
  tell(home, FromClient{.client = ClientId{1},
                        .message = Attach{.request = home.request, .epoch = epoch}});
  heard(other);
  crash(*other);
  logged();
  call(home, RemoveEntity{.entity = EntityId{5}});
  EXPECT_EQ(heard(home), "claim");
  const SpawnConfirmed newborn{.ticket = {.partition = home.claims.back().partition},
                               .entity = EntityId{5}};
  tell(home, FromClient{.client = ClientId{1},
                        .message = WorldReport{.epoch = epoch, .notices = {newborn}}});
  EXPECT_EQ(heard(home), "null");
}

TEST_F(HomeHub, SendsHeartbeatsToOtherNodesAndGivesUpOneThatIsSilentForMostOfALease) {
  settle();
  EXPECT_TRUE(home.take_all<Heartbeat>().empty());
  other.take<Heartbeat>();
  for (int half_seconds = 1; half_seconds <= 16; ++half_seconds) {
    time().advance_to(test::at(half_seconds / 2.0));
    if (half_seconds <= 10) {
      send(other, *hub, Heartbeat{});
    }
    renewal(2);
  }
  EXPECT_EQ(heard(home), "");
  time().advance_to(test::at(8.5));
  renewal(2);
  EXPECT_TRUE(contains(logged(), "node 2 is gone: it is silent"));
  EXPECT_EQ(heard(home), "claim");
}

TEST_F(HomeHub, DoesNotTakeItsOwnStallForTheSilenceOfOthers) {
  settle();
  time().advance_to(test::at(60));
  for (int queued = 0; queued < 100; ++queued) {
    renewal(2);
  }
  EXPECT_EQ(heard(home), "");
}

TEST_F(HomeHub, EndsASessionThatHasLostAClientProxy) {
  settle();
  call(other, GetClock{});
  heard(other);
  crash(actors_named("client proxy").at(0));
  EXPECT_TRUE(contains(logged(), "node 2 is gone"));
  EXPECT_EQ(heard(home), "claim");
}

TEST_F(HomeHub, SendsResigningAndEndsWhenItsOwnNodeIsDrained) {
  settle();
  call(home, DrainNode{});
  EXPECT_EQ(heard(home), "drain, resigning 1");
  EXPECT_EQ(heard(other), "resigning 0");
  EXPECT_FALSE(node.take<Resigned>().cut_off);
  EXPECT_TRUE(actors_named("registry").empty());
}

TEST_F(HomeHub, ResignsWhenMostNodesHaveBeenOutOfTouchForALease) {
  settle();
  time().advance_to(test::at(5));
  renewal(5);
  EXPECT_TRUE(node.idle());
  time().advance_to(test::at(6));
  renewal(5);
  EXPECT_TRUE(node.take<Resigned>().cut_off);
}

}  // namespace
}  // namespace populace::cluster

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
  std::vector<TakeZone> takes;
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
                           .term = Fence{1},
                           .lease = std::chrono::seconds{5},
                           .launch_registry = [this](const caf::actor& own) {
                             return launch(system(), options,
                                           {.log = environment()->log,
                                            .store = std::make_shared<MemoryStore>(),
                                            .virtual_start = test::at(0),
                                            .term = HomeTerm{.hub = own}});
                           }})};
    greet(ann, {.node = NodeId{1}});
    greet(bob, {.node = NodeId{2}, .pins = {"forest"}});
    pulse(2);
  }

  void greet(MemberProbe& member, Hello hello) {
    hello.term = Fence{1};
    send(member, *hub, Greeting{.bytes = seal(hello)});
  }
  void pulse(std::uint64_t nodes_with_leases) {
    postgres::Roster roster;
    for (std::uint64_t id = 1; id <= nodes_with_leases; ++id) {
      roster.nodes.push_back({.holder = {.node = NodeId{id}}, .joined = true});
    }
    send(node, *hub, Pulse{.roster = roster});
  }
  void tell(MemberProbe& member, Up item) {
    ASSERT_TRUE(member.channel.post(seal(std::vector{std::move(item)})));
    for (const auto& parcel : member.channel.take_outgoing()) {
      send(member, *hub, parcel);
    }
  }
  void call(MemberProbe& member, Command command) {
    tell(member, Uplink{.message = Call{CallId{++member.calls}, std::move(command)}});
  }
  void claim(MemberProbe& member, Fence fence, std::vector<Claim> alive = {}) {
    const auto partition = member.takes.back().partition;
    tell(member,
         ZonesClaimed{{{.partition = partition, .fence = fence, .alive = std::move(alive)}}});
  }
  /// What the member was sent since the last call, in words.
  static std::string heard(MemberProbe& member) {
    std::vector<std::string> words;
    for (const auto& parcel : member.take_all<Parcel>()) {
      const auto letter = unseal<std::vector<Down>>(*member.channel.receive(parcel).value());
      for (const auto& item : letter.value()) {
        words.push_back(word_for(member, item));
      }
    }
    return test::joined(words);
  }
  /// Has the forest run on bob's node.
  void settle() {
    heard(ann);
    heard(bob);
    claim(bob, Fence{1});
    heard(bob);
  }

  test::Probe node{system()};
  MemberProbe ann{system()};
  MemberProbe bob{system()};
  Child hub;

 private:
  static std::string word_for(MemberProbe& member, const Down& item) {
    using Words = std::string;
    return std::visit(
        Overloaded{
            [&](const Downlink& link) {
              if (const auto* request = std::get_if<AttachRequest>(&link.message)) {
                member.request = *request;
                return Words{"attach"};
              }
              return test::in_words(std::get<Reply>(link.message).outcome);
            },
            [](const SentMail& mail) {
              return Words{std::holds_alternative<Handover>(mail.inputs.back()) ? "stop" : "mail"};
            },
            [](const SentLaunch& order) { return "launch " + order.partition.place.zone; },
            [&](const TakeZone& take) {
              member.takes.push_back(take);
              return Words{take.handed == Fence{} ? "take" : "take over"};
            },
            [](const Welcome&) { return Words{"welcome"}; },
            [](const Refusal& refusal) { return refusal.error.message; },
            [](const Draining&) { return Words{"drain"}; },
            [](const Farewell& last) {
              return "farewell " + std::to_string(number(last.last_call));
            },
        },
        item);
  }
};

TEST_F(HomeHub, StartsAZoneAndSendsItsMailOnlyOnceItsNodeHasClaimedIt) {
  EXPECT_EQ(heard(ann), "welcome");
  EXPECT_EQ(heard(bob), "welcome, take");
  claim(bob, Fence{1});
  EXPECT_EQ(heard(bob), "launch forest, mail");
}

TEST_F(HomeHub, RefusesANodeWithOtherLists) {
  settle();
  MemberProbe cat{system()};
  greet(cat, {.node = NodeId{3}, .lists = Digest{1}});
  EXPECT_TRUE(contains(heard(cat), "other spawners"));
  EXPECT_TRUE(contains(logged(), "node 3 is refused"));
}

TEST_F(HomeHub, AnswersADrainOnceTheZoneRunsElsewhere) {
  settle();
  call(bob, DrainNode{});
  EXPECT_EQ(heard(bob), "drain, stop");
  tell(bob, Committed{{{.partition = bob.takes.back().partition, .handed_over = true}}});
  EXPECT_EQ(heard(ann), "take over");
  EXPECT_EQ(heard(bob), "");
  claim(ann, Fence{2});
  EXPECT_EQ(heard(ann), "launch forest");
  EXPECT_EQ(heard(bob), "null");
}

TEST_F(HomeHub, HoldsAQuestionAboutAnUnknownEntityWhileAZoneHasNoNode) {
  settle();
  crash(*bob);
  EXPECT_TRUE(contains(logged(), "node 2 is gone"));
  call(ann, TryGetSpawnerOf{EntityId{101}});
  EXPECT_EQ(heard(ann), "take");
  const Ticket ticket{.partition = ann.takes.back().partition, .life = LifeId{1}};
  claim(ann, Fence{2}, {{.ticket = ticket, .entity = EntityId{101}, .owner = SpawnerId{1}}});
  EXPECT_EQ(heard(ann), "1, launch forest");
}

TEST_F(HomeHub, LetsNoHeldRemovalHitAnEntityThatGotItsIdLater) {
  settle();
  tell(ann, Uplink{.port = Port{1}, .message = ResumeWorld{}});
  heard(ann);
  const auto epoch = ann.request.epoch;
  tell(ann, Uplink{.port = Port{1}, .message = Attach{.request = ann.request, .epoch = epoch}});
  heard(bob);
  crash(*bob);
  logged();
  call(ann, RemoveEntity{.entity = EntityId{5}});
  EXPECT_EQ(heard(ann), "take");
  const SpawnConfirmed newborn{.ticket = {.partition = ann.takes.back().partition},
                               .entity = EntityId{5}};
  tell(ann, Uplink{.port = Port{1}, .message = WorldReport{.epoch = epoch, .notices = {newborn}}});
  EXPECT_EQ(heard(ann), "null");
}

TEST_F(HomeHub, SendsHeartbeatsToOtherNodesAndGivesUpOneThatIsSilentForMostOfALease) {
  settle();
  EXPECT_TRUE(ann.take_all<Heartbeat>().empty());
  bob.take<Heartbeat>();
  for (int half_seconds = 1; half_seconds <= 16; ++half_seconds) {
    time().advance_to(test::at(half_seconds / 2.0));
    if (half_seconds <= 10) {
      send(bob, *hub, Heartbeat{});
    }
    pulse(2);
  }
  EXPECT_EQ(heard(ann), "");
  time().advance_to(test::at(8.5));
  pulse(2);
  EXPECT_TRUE(contains(logged(), "node 2 is gone: it is silent"));
  EXPECT_EQ(heard(ann), "take");
}

TEST_F(HomeHub, DoesNotTakeItsOwnStallForTheSilenceOfOthers) {
  settle();
  time().advance_to(test::at(60));
  for (int queued = 0; queued < 100; ++queued) {
    pulse(2);
  }
  EXPECT_EQ(heard(ann), "");
}

TEST_F(HomeHub, EndsASessionThatHasLostAStandIn) {
  settle();
  call(bob, GetClock{});
  heard(bob);
  crash(actors_named("stand-in").at(0));
  EXPECT_TRUE(contains(logged(), "node 2 is gone"));
  EXPECT_EQ(heard(ann), "take");
}

TEST_F(HomeHub, SaysFarewellAndEndsWhenItsOwnNodeIsDrained) {
  settle();
  call(ann, DrainNode{});
  EXPECT_EQ(heard(ann), "drain, farewell 1");
  EXPECT_EQ(heard(bob), "farewell 0");
  EXPECT_FALSE(node.take<Resigned>().cut_off);
  EXPECT_TRUE(actors_named("registry").empty());
}

TEST_F(HomeHub, ResignsWhenMostNodesHaveBeenOutOfTouchForALease) {
  settle();
  time().advance_to(test::at(5));
  pulse(5);
  EXPECT_TRUE(node.idle());
  time().advance_to(test::at(6));
  pulse(5);
  EXPECT_TRUE(node.take<Resigned>().cut_off);
}

}  // namespace
}  // namespace populace::cluster

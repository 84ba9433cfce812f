#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "src/cluster/catch_up_rounds.hpp"
#include "src/cluster/client_proxy.hpp"
#include "src/cluster/heartbeats.hpp"
#include "src/cluster/hub.hpp"
#include "src/cluster/message_channel.hpp"
#include "src/cluster/placements.hpp"

namespace populace::cluster {

class Hub final : public ActorState {
 public:
  static constexpr const char* name = "hub";

  Hub(Self self, HubStart start);

  caf::behavior make_behavior() override;
  void on_down(const caf::actor_addr& other, bool failed) override;

 private:
  struct Client {
    Child proxy{};
    std::int64_t open_calls = 0;
  };
  struct DelayedCall {
    Call call{};
    CatchUpRounds::Round after{};
  };
  struct Session {
    Hello hello{};
    Child member{};
    Child heartbeats{};  ///< none for its own node
    FailureDetector detector;
    MessageChannel<HubMessage, MemberMessage> channel{};
    std::map<ClientId, Client> clients{};
    CallId last_call{};
    bool has_bypassed = false;
    std::deque<DelayedCall> delayed_calls{};  ///< of client 0
  };
  struct DrainCall {
    NodeId asked_at{};
    ClientId client{};
    CallId call{};
    NodeId node{};
  };

  // hub.cpp: sessions, and the traffic in them
  void take(const EncodedHello& encoded);
  void take(const Chunk& chunk);
  void take(Heartbeat heartbeat);
  void take(FromProxy& proxied);
  void take(ToHub& mail);
  void admit(const caf::actor& member, Hello hello);
  [[nodiscard]] Expected<void> check(const Hello& hello) const;
  void close(NodeId node, std::string_view why);
  Session* session_of(const caf::actor_addr& member);
  Session* session_with_proxy(const caf::actor_addr& proxy);
  Session* session_running(PartitionId partition);
  void on(Session& session, FromClient& envelope);
  void on(Session& session, Committed& committed);
  void on(Session& session, ZonesClaimed& claimed);
  void report_claims();
  void flush_soon();
  void flush();

  // hub_bypasses.cpp: zones that run beside their world
  void open_bypass(const AllowBypass& allowed);
  /// Takes the call if it must wait for what other nodes have deferred, or behind one that does.
  bool delay(Session& session, Call& call);
  void on(Session& session, BypassOpened& opened);
  void on(Session& session, BypassedNotices& bypassed);
  void on(Session& session, CaughtUp& answer);
  void advance_catch_up();
  /// A delayed call that names one of their new entities is about an earlier one, so it goes first.
  void forward_calls_before(Session& session, const auto& notices) {
    if (!session.delayed_calls.empty()) {
      forward_calls_naming(session, confirmed_in(notices));
    }
  }
  void forward_calls_naming(Session& session, const std::set<EntityId>& confirmed);
  void forward_first_call(Session& session);

  // hub_membership.cpp: lost and draining nodes, and resigning
  void take(const Renewal& renewal);
  void close_silent_sessions();
  [[nodiscard]] std::vector<NodeStatus> nodes(NodeId asked_at) const;
  [[nodiscard]] bool could_take_over_from(NodeId node) const;
  std::optional<Outcome> advance(const DrainCall& drain);
  void advance_drains();
  void resign_if_due();

  caf::actor node_;
  NodeId node_id_;
  Fence home_fence_;
  Duration lease_;
  Digest options_;
  std::optional<Digest> lists_;  ///< known once the registry has made its first commit
  Child registry_;
  Welcome welcome_;

  std::vector<std::pair<caf::actor, Hello>> early_hellos_;
  std::map<NodeId, Session> sessions_;
  Placements placements_;
  ZonesClaimed claims_;  ///< reported together, as each has the entity index recounted
  std::vector<DrainCall> drains_;
  CatchUpRounds catch_up_;

  Time began_ = self_.now();
  std::optional<std::vector<NodeId>> expected_;
  /// False while nodes are still expected to join, so that no zone is placed only to be moved.
  bool may_place_zones_ = false;
  Time last_in_touch_ = began_;
  std::optional<Time> resigning_since_;
  Flusher flusher_;
};

}  // namespace populace::cluster

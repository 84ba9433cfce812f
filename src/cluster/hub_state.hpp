#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "src/cluster/heartbeats.hpp"
#include "src/cluster/hub.hpp"
#include "src/cluster/line.hpp"
#include "src/cluster/placements.hpp"
#include "src/cluster/stand_in.hpp"

namespace populace::cluster {

class Hub final : public ActorState {
 public:
  static constexpr const char* name = "hub";

  Hub(Self self, HubStart start);

  caf::behavior make_behavior() override;
  void on_down(const caf::actor_addr& other, bool failed) override;

 private:
  struct PortEnd {
    Child stand_in{};
    std::int64_t open_calls = 0;
  };
  struct Session {
    Hello hello{};
    Child member{};
    Child heartbeats{};  ///< none for its own node
    FailureDetector detector;
    Line<Down, Up> line{};
    std::map<Port, PortEnd> ports{};
    CallId last_call{};
  };
  struct DrainCall {
    NodeId asked_at{};
    Port port{};
    CallId call{};
    NodeId node{};
  };

  // hub.cpp: sessions, and the traffic in them
  void take(const Greeting& greeting);
  void take(const Parcel& parcel);
  void take(Heartbeat heartbeat);
  void take(Relayed& relayed);
  void take(ToHub& mail);
  void admit(const caf::actor& member, Hello hello);
  [[nodiscard]] Expected<void> check(const Hello& hello) const;
  void close(NodeId node, std::string_view why);
  Session* session_of(const caf::actor_addr& member);
  Session* session_with_stand_in(const caf::actor_addr& stand_in);
  Session* session_running(PartitionId partition);
  void on(Session& session, Uplink& link);
  void on(Session& session, Committed& committed);
  void on(Session& session, ZonesClaimed& claimed);
  void report_claims();
  void flush_soon();
  void flush();

  // hub_drains.cpp: who is here, who is leaving, and when the term ends
  void take(const Pulse& pulse);
  void close_silent_sessions();
  [[nodiscard]] std::vector<NodeStatus> nodes(NodeId asked_at) const;
  [[nodiscard]] bool could_take_over_from(NodeId node) const;
  std::optional<Outcome> advance(const DrainCall& drain);
  void advance_drains();
  void resign_if_due();

  caf::actor node_;
  NodeId node_id_;
  Fence term_;
  Duration lease_;
  Digest options_;
  std::optional<Digest> lists_;  ///< known once the registry has made its first commit
  Child registry_;
  Welcome welcome_;

  std::vector<std::pair<caf::actor, Hello>> early_;
  std::map<NodeId, Session> sessions_;
  Placements placements_;
  ZonesClaimed claims_;  ///< reported together, as each report makes worlds attach again
  std::vector<DrainCall> drains_;

  Time began_ = self_.now();
  std::optional<std::vector<NodeId>> expected_;
  bool gathered_ = false;  ///< until then no zone is placed, so that none has to move at once
  Time last_in_touch_ = began_;
  std::optional<Time> resigning_since_;
  Flusher flusher_;
};

}  // namespace populace::cluster

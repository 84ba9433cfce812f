#include "src/cluster/hub.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <iterator>
#include <populace/caf_types.hpp>

#include "messages/overloaded.hpp"
#include "messages/text.hpp"
#include "src/cluster/hub_state.hpp"

namespace populace::cluster {

Hub::Hub(Self self, HubStart start)
    : ActorState{std::move(self)},
      node_{std::move(start.node)},
      node_id_{start.node_id},
      term_{start.term},
      lease_{start.lease},
      options_{start.options} {
  const auto launched = start.launch_registry(self_.handle());
  if (!launched) {
    self_.send(node_, Halt{.error = launched.error()});
    return;
  }
  registry_ = Child{launched->registry};
  self_.watch(*registry_);
  const auto& rules = *launched->environment->rules;
  welcome_ = {
      .run = rules.run, .seed = *rules.options.seed, .milliseconds_ahead = launched->ahead.count()};
}

caf::behavior Hub::make_behavior() {
  const auto handler = [this]<class Message>(std::type_identity<Message>) {
    return [this](Message& message) {
      take(message);
      flush_soon();
    };
  };
  return {handler(std::type_identity<Parcel>{}),
          handler(std::type_identity<Relayed>{}),
          handler(std::type_identity<ToHub>{}),
          [this](Flush) {
            flusher_.flushed();
            flush();
          },
          [this](Heartbeat heartbeat) { take(heartbeat); },
          handler(std::type_identity<Pulse>{}),
          handler(std::type_identity<Greeting>{})};
}

void Hub::on_down(const caf::actor_addr& other, bool /*failed*/) {
  if (registry_.is(other)) {
    self_.quit();
  } else if (const auto* session = session_of(other)) {
    close(session->hello.node, "its session has ended");
    flush_soon();
  } else if (const auto* broken = session_with_stand_in(other)) {
    close(broken->hello.node, "an actor that relays its messages has failed");
    flush_soon();
  }
}

void Hub::take(const Greeting& greeting) {
  auto hello = unseal<Hello>(greeting.bytes);
  if (hello && hello->term == term_ && self_.sender()) {
    admit(self_.sender(), std::move(*hello));
  }
}

void Hub::admit(const caf::actor& member, Hello hello) {
  if (!lists_) {
    early_.emplace_back(member, std::move(hello));
    return;
  }
  if (session_of(member.address()) != nullptr) {
    return;
  }
  const auto node = hello.node;
  if (const auto checked = check(hello); !checked) {
    self_.log().warn(fmt::format("node {} is refused: {}", number(node), checked.error().message));
    Line<Down, Up> line;
    line.post(Refusal{.error = checked.error()});
    line.flush(self_, member);
    return;
  }
  if (sessions_.contains(node)) {
    close(node, "it has begun a new session");
  }
  self_.log().info(fmt::format("node {} at {} joins", number(node), printable(hello.address)));
  placements_.join(node, {hello.pins.begin(), hello.pins.end()});
  if (hello.draining) {
    placements_.drain(node);
  }
  self_.watch(member);
  Session session{.hello = std::move(hello),
                  .member = Child{member},
                  .heartbeats = node == node_id_ ? Child{} : send_heartbeats(self_, member, lease_),
                  .detector = {self_.now(), lease_}};
  session.line.post(welcome_);
  sessions_.emplace(node, std::move(session));
}

Expected<void> Hub::check(const Hello& hello) const {
  if (hello.options != options_) {
    return failure(ErrorCode::invalid_argument,
                   "this node's world file has other options, terrain or clock than the cluster's; "
                   "to change those, stop every node first");
  }
  if (hello.lists && hello.lists != lists_ && hello.node != node_id_) {
    return failure(ErrorCode::invalid_argument,
                   "this node's world file has other spawners, bosses or garrisons than the "
                   "cluster's; give it the same file, or reload the cluster with this one first");
  }
  return {};
}

void Hub::close(NodeId node, std::string_view why) {
  self_.log().warn(fmt::format("node {} is gone: {}", number(node), why));
  report_claims();
  self_.send(*registry_, ZonesStopping{.partitions = placements_.leave(node)});
  sessions_.erase(node);
  std::erase_if(drains_, [&](const DrainCall& drain) { return drain.asked_at == node; });
}

Hub::Session* Hub::session_of(const caf::actor_addr& member) {
  const auto found = std::ranges::find_if(
      sessions_, [&](const auto& entry) { return entry.second.member.is(member); });
  return found == sessions_.end() ? nullptr : &found->second;
}

Hub::Session* Hub::session_with_stand_in(const caf::actor_addr& stand_in) {
  const auto found = std::ranges::find_if(sessions_, [&](const auto& entry) {
    return std::ranges::any_of(entry.second.ports,
                               [&](const auto& port) { return port.second.stand_in.is(stand_in); });
  });
  return found == sessions_.end() ? nullptr : &found->second;
}

Hub::Session* Hub::session_running(PartitionId partition) {
  const auto node = placements_.node_of(partition);
  return node ? &sessions_.at(*node) : nullptr;
}

void Hub::take(Heartbeat /*heartbeat*/) {
  if (auto* session = session_of(self_.sender().address())) {
    session->detector.heard(self_.now());
  }
}

void Hub::take(const Parcel& parcel) {
  auto* session = session_of(self_.sender().address());
  if (session == nullptr) {
    return;
  }
  session->detector.heard(self_.now());
  auto letter = session->line.receive(parcel);
  if (!letter) {
    close(session->hello.node, letter.error().message);
    return;
  }
  for (auto& item : *letter) {
    std::visit([&](auto& some) { on(*session, some); }, item);
  }
}

void Hub::on(Session& session, Uplink& link) {
  const auto node = session.hello.node;
  if (std::holds_alternative<WorldGone>(link.message)) {
    session.ports.erase(link.port);
    return;
  }
  auto& port = session.ports[link.port];
  if (const auto* call = std::get_if<Call>(&link.message)) {
    if (resigning_since_) {
      return;  // the farewell says so, and it goes to the next home
    }
    session.last_call = call->id;
    if (const auto* drain = std::get_if<DrainNode>(&call->command)) {
      drains_.push_back({.asked_at = node,
                         .port = link.port,
                         .call = call->id,
                         .node = drain->node.value_or(node)});
      return;
    }
    ++port.open_calls;
  }
  if (!port.stand_in) {
    port.stand_in = Child{spawn_stand_in(self_.system(), self_.environment(),
                                         {.hub = self_.handle(), .node = node, .port = link.port})};
    self_.watch(*port.stand_in);
  }
  std::visit(
      Overloaded{
          [](WorldGone&) {},
          [&](auto& message) { populace::send_as(*port.stand_in, *registry_, std::move(message)); },
      },
      link.message);
}

void Hub::on(Session& /*session*/, Committed& committed) {
  for (const auto& outputs : committed.outputs) {
    if (outputs.closed) {
      placements_.remove(outputs.partition);
    } else if (outputs.handed_over) {
      placements_.handed_over(outputs.partition);
    }
  }
  self_.send(*registry_, std::move(committed));
}

void Hub::on(Session& /*session*/, ZonesClaimed& claimed) {
  for (auto& zone : claimed.zones) {
    placements_.claimed(zone.partition, zone.fence);
    claims_.zones.push_back(std::move(zone));
  }
}

void Hub::take(Relayed& relayed) {
  const auto session = sessions_.find(relayed.node);
  if (session == sessions_.end()) {
    return;
  }
  auto& ports = session->second.ports;
  const auto port = ports.find(relayed.link.port);
  if (port == ports.end() || !port->second.stand_in.is(self_.sender().address())) {
    return;  // it was for an earlier session
  }
  if (auto* reply = std::get_if<Reply>(&relayed.link.message)) {
    --port->second.open_calls;
    if (auto* status = std::get_if<Status>(&reply->outcome)) {
      status->nodes = nodes(relayed.node);
    }
  }
  session->second.line.post(std::move(relayed.link));
}

void Hub::take(ToHub& mail) {
  const auto forward = [this](PartitionId partition, auto& item) {
    if (auto* session = session_running(partition)) {
      session->line.post(for_sending(std::move(item)));
    }
  };
  for (auto& input : mail.inputs) {
    std::visit(Overloaded{
                   [&](ZoneMail& letter) { forward(letter.partition, letter); },
                   [&](LaunchZone& order) { forward(order.partition.id, order); },
                   [&](PlaceZone& zone) { placements_.add(zone.partition, std::move(zone.place)); },
                   [&](WorldFileApplied& applied) { lists_ = applied.digest; },
               },
               input);
  }
  for (auto& [member, hello] : std::exchange(early_, {})) {
    admit(member, std::move(hello));
  }
}

void Hub::report_claims() {
  if (!claims_.zones.empty()) {
    self_.send(*registry_, std::exchange(claims_, {}));
  }
}

void Hub::flush_soon() {
  if (flusher_.due(self_)) {
    flush();
  }
}

void Hub::flush() {
  const auto is_here = [this](NodeId node) { return sessions_.contains(node); };
  gathered_ =
      gathered_ || (expected_ && is_here(node_id_) && std::ranges::all_of(*expected_, is_here));
  if (gathered_ && !resigning_since_) {
    advance_drains();
  }
  resign_if_due();
  auto moves = gathered_ && !resigning_since_ ? placements_.plan() : Placements::Moves{};
  if (!moves.stops.empty() || !placements_.awaits_claims()) {
    report_claims();
  }
  if (!moves.stops.empty()) {
    self_.send(*registry_, ZonesStopping{.partitions = std::move(moves.stops)});
  }
  for (const auto& [node, partition, handed] : moves.takes) {
    sessions_.at(node).line.post(TakeZone{.partition = partition, .handed = handed});
  }
  for (auto next = sessions_.begin(); next != sessions_.end();) {
    auto& [node, session] = *next++;
    if (const auto sent = session.line.flush(self_, *session.member); !sent) {
      close(node, sent.error().message);
    }
  }
}

caf::actor spawn_hub(caf::actor_system& system, EnvironmentPtr environment, HubStart start) {
  return spawn<Hub>(system, std::move(environment), std::move(start));
}

}  // namespace populace::cluster

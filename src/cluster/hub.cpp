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
      home_fence_{start.home_fence},
      lease_{start.lease},
      options_{start.options} {
  const auto launched = start.launch_registry(self_.handle());
  if (!launched) {
    self_.send(node_, Halt{.error = launched.error()});
    return;
  }
  registry_ = Child{launched->registry};
  self_.watch(*registry_);
  const auto& run_settings = *launched->environment->settings;
  welcome_ = {.run = run_settings.run,
              .seed = *run_settings.options.seed,
              .milliseconds_ahead = launched->ahead.count()};
}

caf::behavior Hub::make_behavior() {
  const auto handler = [this]<class Message>(std::type_identity<Message>) {
    return [this](Message& message) {
      take(message);
      flush_soon();
    };
  };
  return {handler(std::type_identity<Chunk>{}),
          handler(std::type_identity<FromProxy>{}),
          handler(std::type_identity<ToHub>{}),
          [this](Flush) {
            flusher_.flushed();
            flush();
          },
          [this](Heartbeat heartbeat) { take(heartbeat); },
          handler(std::type_identity<Renewal>{}),
          handler(std::type_identity<EncodedHello>{})};
}

void Hub::on_down(const caf::actor_addr& other, bool /*failed*/) {
  if (registry_.is(other)) {
    self_.quit();
  } else if (const auto* session = session_of(other)) {
    close(session->hello.node, "its session has ended");
    flush_soon();
  } else if (const auto* broken = session_with_proxy(other)) {
    close(broken->hello.node, "an actor that relays its messages has failed");
    flush_soon();
  }
}

void Hub::take(const EncodedHello& encoded) {
  auto hello = decode<Hello>(encoded.bytes);
  if (hello && hello->home_fence == home_fence_ && self_.sender()) {
    admit(self_.sender(), std::move(*hello));
  }
}

void Hub::admit(const caf::actor& member, Hello hello) {
  if (!lists_) {
    early_hellos_.emplace_back(member, std::move(hello));
    return;
  }
  if (session_of(member.address()) != nullptr) {
    return;
  }
  const auto node = hello.node;
  if (const auto checked = check(hello); !checked) {
    self_.log().warn(fmt::format("node {} is refused: {}", number(node), checked.error().message));
    MessageChannel<HubMessage, MemberMessage> channel;
    channel.post(JoinRefused{.error = checked.error()});
    channel.flush(self_, member);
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
  session.channel.post(welcome_);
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
  catch_up_.release(node);
  std::erase_if(drains_, [&](const DrainCall& drain) { return drain.asked_at == node; });
}

Hub::Session* Hub::session_of(const caf::actor_addr& member) {
  const auto found = std::ranges::find_if(
      sessions_, [&](const auto& entry) { return entry.second.member.is(member); });
  return found == sessions_.end() ? nullptr : &found->second;
}

Hub::Session* Hub::session_with_proxy(const caf::actor_addr& proxy) {
  const auto found = std::ranges::find_if(sessions_, [&](const auto& entry) {
    return std::ranges::any_of(entry.second.clients,
                               [&](const auto& client) { return client.second.proxy.is(proxy); });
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

void Hub::take(const Chunk& chunk) {
  auto* session = session_of(self_.sender().address());
  if (session == nullptr) {
    return;
  }
  session->detector.heard(self_.now());
  auto payload = session->channel.receive(chunk);
  if (!payload) {
    close(session->hello.node, payload.error().message);
    return;
  }
  for (auto& item : *payload) {
    std::visit([&](auto& some) { on(*session, some); }, item);
  }
}

void Hub::on(Session& session, FromClient& envelope) {
  const auto node = session.hello.node;
  if (std::holds_alternative<WorldGone>(envelope.message)) {
    session.clients.erase(envelope.client);
    return;
  }
  auto& client = session.clients[envelope.client];
  if (const auto* call = std::get_if<Call>(&envelope.message)) {
    if (resigning_since_) {
      return;  // `Resigning` has the front resend it to the next home
    }
    session.last_call = call->id;
    if (const auto* drain = std::get_if<DrainNode>(&call->command)) {
      drains_.push_back({.asked_at = node,
                         .client = envelope.client,
                         .call = call->id,
                         .node = drain->node.value_or(node)});
      return;
    }
    ++client.open_calls;
  }
  if (!client.proxy) {
    client.proxy =
        Child{spawn_client_proxy(self_.system(), self_.environment(),
                                 {.hub = self_.handle(), .node = node, .client = envelope.client})};
    self_.watch(*client.proxy);
  }
  // A world's own calls need not wait: they are in order with its reports.
  if (auto* call = std::get_if<Call>(&envelope.message);
      call != nullptr && envelope.client == ClientId{} && delay(session, *call)) {
    return;
  }
  if (const auto* report = std::get_if<WorldReport>(&envelope.message)) {
    forward_calls_before(session, *report);
  }
  std::visit(
      Overloaded{
          [](WorldGone&) {},
          [&](auto& message) { populace::send_as(*client.proxy, *registry_, std::move(message)); },
      },
      envelope.message);
}

void Hub::on(Session& /*session*/, Committed& committed) {
  for (const auto& outputs : committed.outputs) {
    if (outputs.closed || outputs.asleep) {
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

void Hub::take(FromProxy& proxied) {
  const auto session = sessions_.find(proxied.node);
  if (session == sessions_.end()) {
    return;
  }
  auto& clients = session->second.clients;
  const auto client = clients.find(proxied.envelope.client);
  if (client == clients.end() || !client->second.proxy.is(self_.sender().address())) {
    return;  // the proxy belongs to an earlier session
  }
  if (auto* reply = std::get_if<Reply>(&proxied.envelope.message)) {
    --client->second.open_calls;
    if (auto* status = std::get_if<Status>(&reply->outcome)) {
      status->nodes = nodes(proxied.node);
    }
  }
  session->second.channel.post(std::move(proxied.envelope));
}

void Hub::take(ToHub& mail) {
  const auto forward = [this](PartitionId partition, auto& item) {
    if (auto* session = session_running(partition)) {
      session->channel.post(to_wire(std::move(item)));
    }
  };
  for (auto& input : mail.inputs) {
    std::visit(Overloaded{
                   [&](ZoneMail& for_zone) { forward(for_zone.partition, for_zone); },
                   [&](LaunchZone& order) { forward(order.partition.id, order); },
                   [&](PlaceZone& zone) {
                     placements_.add(zone.partition, std::move(zone.place), zone.handed);
                   },
                   [&](WorldFileApplied& applied) { lists_ = applied.digest; },
                   [&](AllowBypass& allowed) { open_bypass(allowed); },
                   [&](BypassReady& ready) {
                     if (auto* session = session_running(ready.partition)) {
                       session->channel.post(ready);
                     }
                   },
               },
               input);
  }
  for (auto& [member, hello] : std::exchange(early_hellos_, {})) {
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
  may_place_zones_ = may_place_zones_ ||
                     (expected_ && is_here(node_id_) && std::ranges::all_of(*expected_, is_here));
  if (may_place_zones_ && !resigning_since_) {
    advance_drains();
  }
  advance_catch_up();
  resign_if_due();
  auto moves = may_place_zones_ && !resigning_since_ ? placements_.plan() : Placements::Moves{};
  if (!moves.stops.empty() || !placements_.awaits_claims()) {
    report_claims();
  }
  if (!moves.stops.empty()) {
    self_.send(*registry_, ZonesStopping{.partitions = std::move(moves.stops)});
  }
  for (const auto& [node, partition, handed] : moves.claims) {
    sessions_.at(node).channel.post(ClaimZone{.partition = partition, .handed = handed});
  }
  for (auto next = sessions_.begin(); next != sessions_.end();) {
    auto& [node, session] = *next++;
    if (const auto sent = session.channel.flush(self_, *session.member); !sent) {
      close(node, sent.error().message);
    }
  }
}

caf::actor spawn_hub(caf::actor_system& system, EnvironmentPtr environment, HubStart start) {
  return spawn<Hub>(system, std::move(environment), std::move(start));
}

}  // namespace populace::cluster

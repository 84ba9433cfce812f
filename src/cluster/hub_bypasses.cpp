// The hub's part in bypasses: it opens them, and has nodes catch up before the entity index is
// read.

#include <algorithm>
#include <populace/caf_types.hpp>
#include <ranges>

#include "src/cluster/hub_state.hpp"

namespace populace::cluster {

void Hub::open_bypass(const AllowBypass& allowed) {
  auto* session = session_running(allowed.partition);
  if (session == nullptr) {
    return;
  }
  for (const auto& [id, client] : session->clients) {
    if (*client.proxy == allowed.world) {
      session->has_bypassed = true;
      session->channel.post(OpenBypass{
          .partition = allowed.partition, .client = id, .attachment = allowed.attachment});
    }
  }
}

void Hub::on(Session& /*session*/, BypassOpened& opened) { self_.send(*registry_, opened); }

void Hub::on(Session& session, BypassedNotices& bypassed) {
  forward_calls_before(session, bypassed);
  self_.send(*registry_, std::move(bypassed));
}

bool Hub::delay(Session& session, Call& call) {
  // What its own node had deferred has come before it.
  const auto may_have_deferred = [&](const auto& other) {
    return other.second.has_bypassed && &other.second != &session;
  };
  if (unticketed_entity_in(call.command) && std::ranges::any_of(sessions_, may_have_deferred)) {
    session.delayed_calls.push_back({.call = std::move(call), .after = catch_up_.request()});
  } else if (!session.delayed_calls.empty()) {
    session.delayed_calls.push_back({.call = std::move(call)});
  }
  return !session.delayed_calls.empty();
}

void Hub::on(Session& session, CaughtUp& /*answer*/) { catch_up_.release(session.hello.node); }

void Hub::advance_catch_up() {
  if (catch_up_.begin_if_wanted(self_.now())) {
    for (auto& [node, session] : sessions_) {
      if (session.has_bypassed && catch_up_.ask(node)) {
        session.channel.post(CatchUp{});
      }
    }
  }
  for (auto& [node, session] : sessions_) {
    const auto& calls = session.delayed_calls;
    while (!calls.empty() && catch_up_.is_over(calls.front().after)) {
      forward_first_call(session);
    }
  }
}

void Hub::forward_calls_naming(Session& session, const std::set<EntityId>& confirmed) {
  const auto newest_first = std::views::reverse(session.delayed_calls);
  const auto last = std::ranges::find_if(newest_first, [&](const auto& delayed) {
    const auto entity = unticketed_entity_in(delayed.call.command);
    return entity && confirmed.contains(*entity);
  });
  for (auto left = newest_first.end() - last; left > 0; --left) {
    forward_first_call(session);
  }
}

void Hub::forward_first_call(Session& session) {
  populace::send_as(*session.clients.at(ClientId{}).proxy, *registry_,
                    std::move(session.delayed_calls.front().call));
  session.delayed_calls.pop_front();
}

}  // namespace populace::cluster

// How the hub tracks lost and draining nodes, and when it resigns.

#include <algorithm>
#include <fmt/core.h>

#include "src/cluster/hub_state.hpp"

namespace populace::cluster {
namespace {

constexpr Duration longest_wait_for_nodes = std::chrono::seconds{1};
constexpr Duration longest_resignation = std::chrono::seconds{2};

}  // namespace

void Hub::take(const Renewal& renewal) {
  report_claims();
  close_silent_sessions();
  const auto now = self_.now();
  if (!lists_) {
    began_ = last_in_touch_ = now;  // the timeouts start once nodes can be admitted
  }
  may_place_zones_ = may_place_zones_ || now - began_ >= longest_wait_for_nodes;
  if (!renewal.membership) {
    return;
  }
  expected_.emplace();
  for (const auto& node : renewal.membership->nodes) {
    if (node.joined) {
      expected_->push_back(node.holder.node);
    }
  }
  const auto here =
      std::ranges::count_if(*expected_, [this](NodeId node) { return sessions_.contains(node); });
  if (2 * here >= std::ssize(*expected_)) {
    last_in_touch_ = now;
  } else if (now - last_in_touch_ > lease_) {
    self_.send(node_, Resigned{.cut_off = true});
  }
}

void Hub::close_silent_sessions() {
  for (auto next = sessions_.begin(); next != sessions_.end();) {
    auto& [node, session] = *next++;
    if (node != node_id_ && session.detector.has_timed_out(self_.now())) {
      close(node, "it is silent");
    }
  }
}

std::vector<NodeStatus> Hub::nodes(NodeId asked_at) const {
  std::vector<NodeStatus> nodes;
  nodes.reserve(sessions_.size());
  for (const auto& [node, session] : sessions_) {
    nodes.push_back({.node = node,
                     .address = session.hello.address,
                     .home = node == node_id_,
                     .local = node == asked_at,
                     .draining = session.hello.draining,
                     .zones = placements_.zones_of(node)});
  }
  return nodes;
}

bool Hub::could_take_over_from(NodeId node) const {
  return std::ranges::any_of(sessions_, [&](const auto& entry) {
    return entry.first != node && !entry.second.hello.draining;
  });
}

std::optional<Outcome> Hub::advance(const DrainCall& drain) {
  const auto found = sessions_.find(drain.node);
  if (found == sessions_.end()) {
    return Error{.code = ErrorCode::not_found,
                 .message = fmt::format("there is no node {}", number(drain.node))};
  }
  if (!could_take_over_from(drain.node)) {
    return Error{.code = ErrorCode::unavailable, .message = "no other node can take over"};
  }
  if (auto& session = found->second; !std::exchange(session.hello.draining, true)) {
    placements_.drain(drain.node);
    session.channel.post(Draining{});
  }
  // The home's own drain is answered by the next home.
  const bool done = drain.node != node_id_ && placements_.is_done_with(drain.node);
  return done ? std::optional{Outcome{}} : std::nullopt;
}

void Hub::advance_drains() {
  std::erase_if(drains_, [this](const DrainCall& drain) {
    auto outcome = advance(drain);
    if (outcome) {
      sessions_.at(drain.asked_at)
          .channel.post(
              ToClient{.client = drain.client,
                       .message = Reply{.id = drain.call, .outcome = std::move(*outcome)}});
    }
    return outcome.has_value();
  });
}

void Hub::resign_if_due() {
  if (!resigning_since_) {
    const auto own = sessions_.find(node_id_);
    if (own == sessions_.end() || !own->second.hello.draining || !could_take_over_from(node_id_)) {
      return;
    }
    resigning_since_ = self_.now();
  }
  const bool all_answered = std::ranges::all_of(sessions_, [](const auto& session) {
    return std::ranges::all_of(session.second.clients,
                               [](const auto& client) { return client.second.open_calls == 0; });
  });
  if (!all_answered && self_.now() - *resigning_since_ < longest_resignation) {
    return;
  }
  for (auto& [node, session] : sessions_) {
    session.channel.post(Resigning{.last_call = session.last_call});
    session.channel.flush(self_, *session.member);
  }
  self_.send(node_, Resigned{});
  self_.quit();
}

}  // namespace populace::cluster

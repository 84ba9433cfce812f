#include "actors/registry/player_feed.hpp"

#include <utility>

namespace populace {

bool PlayerFeed::tell(const PartitionRow& zone, const std::string& player, ZoneInput news,
                      const Request& request) {
  auto& window = windows_[zone.id];
  if (!window) {
    window = std::make_shared<Window>(Window{.zone = zone.id, .place = zone.place});
  }
  if (window->unacknowledged < window_size) {
    send(window, std::move(news));
    return true;
  }
  const auto [entry, is_new] = window->waiting.try_emplace(player);
  if (is_new) {
    window->queue.push_back(player);
  }
  auto& waiting = entry->second;
  waiting.has_only_moved &= std::holds_alternative<PlayerWalked>(news);
  answer(std::exchange(waiting.request, request));
  return false;
}

void PlayerFeed::start(const PartitionRow& zone) {
  release(zone.id);  // the new actor also gets the mail that waited, which this corrects
  stop(zone.id);
  if (const auto* occupants = positions_->in(zone.place)) {
    for (const auto& [player, player_state] : occupants->players) {
      send_(zone.id, PlayerNews{.player = player, .player_state = player_state});
    }
  }
}

void PlayerFeed::stop(PartitionId zone) {
  if (const auto stopped = windows_.extract(zone)) {
    auto& window = *stopped.mapped();
    for (const auto& player : window.queue) {
      answer(std::move(window.waiting.at(player).request));
    }
  }
}

void PlayerFeed::release(PartitionId zone) {
  if (const auto found = windows_.find(zone); found != windows_.end()) {
    while (!found->second->queue.empty()) {
      send_next(found->second);
    }
  }
}

void PlayerFeed::release_all() {
  for (const auto& [zone, window] : windows_) {
    release(zone);
  }
}

void PlayerFeed::send(const WindowPtr& window, ZoneInput news) {
  send_(window->zone, std::move(news));
  if (++window->unacknowledged % inputs_per_barrier == 0) {
    // An error acknowledges too: the zone has failed, and the inputs that it was sent are gone.
    const auto then = [this, waits = std::weak_ptr{window}](const Outcome& /*outcome*/) {
      if (const auto open = waits.lock()) {
        acknowledge(open);
      }
    };
    send_(window->zone, Barrier{.request = home_->callers().ask(then), .skips_paused = true});
  }
}

void PlayerFeed::send_next(const WindowPtr& window) {
  auto next = window->waiting.extract(window->queue.front());
  window->queue.pop_front();
  const auto& player = next.key();
  if (const auto* place = positions_->place_of(player);
      place == nullptr || *place != window->place) {
    send(window, PlayerNews{.player = player});
  } else if (const auto& now = positions_->state_of(player); next.mapped().has_only_moved) {
    send(window, PlayerWalked{.player = player, .place = now.place});
  } else {
    send(window, PlayerNews{.player = player, .player_state = now});
  }
  answer(std::move(next.mapped().request));
}

void PlayerFeed::acknowledge(const WindowPtr& window) {
  window->unacknowledged -= inputs_per_barrier;
  while (!window->queue.empty() && window->unacknowledged < window_size) {
    send_next(window);
  }
}

void PlayerFeed::answer(Request request) {
  home_->answer(Answer{.request = std::move(request), .outcome = std::monostate{}});
}

}  // namespace populace

#pragma once

#include <map>
#include <optional>
#include <utility>

#include "tests/faults/weather.hpp"

namespace populace::test {

/// One direction of a link that loses, repeats, delays and so reorders messages.
template <class Message>
class LossyLink {
 public:
  explicit LossyLink(Scene& scene) : scene_{&scene} {}

  void send(const Message& message) {
    auto& [dice, weather, now] = *scene_;
    for (int copies = dice.chance(weather.repeat) ? 2 : 1; copies > 0; --copies) {
      if (!dice.chance(weather.loss)) {
        const auto delay = dice.chance(weather.delay) ? dice.up_to(longest_link_delay) : Duration{};
        in_flight_.emplace(now + delay, message);
      }
    }
  }

  std::optional<Message> receive() {
    if (in_flight_.empty() || in_flight_.begin()->first > scene_->now) {
      return std::nullopt;
    }
    return std::move(in_flight_.extract(in_flight_.begin()).mapped());
  }

  void cut() { in_flight_.clear(); }

 private:
  Scene* scene_;
  std::multimap<Time, Message> in_flight_;
};

}  // namespace populace::test

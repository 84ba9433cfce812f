#pragma once

#include <map>
#include <optional>
#include <utility>

#include "tests/faults/fault_rates.hpp"

namespace populace::test {

/// One direction of a link that loses, repeats, delays and so reorders messages.
template <class Message>
class LossyLink {
 public:
  explicit LossyLink(FaultContext& context) : context_{&context} {}

  void send(const Message& message) {
    auto& [dice, rates, now] = *context_;
    for (int copies = dice.chance(rates.repeat) ? 2 : 1; copies > 0; --copies) {
      if (!dice.chance(rates.loss)) {
        const auto delay = dice.chance(rates.delay) ? dice.up_to(longest_link_delay) : Duration{};
        in_flight_.emplace(now + delay, message);
      }
    }
  }

  std::optional<Message> receive() {
    if (in_flight_.empty() || in_flight_.begin()->first > context_->now) {
      return std::nullopt;
    }
    return std::move(in_flight_.extract(in_flight_.begin()).mapped());
  }

  void cut() { in_flight_.clear(); }

 private:
  FaultContext* context_;
  std::multimap<Time, Message> in_flight_;
};

}  // namespace populace::test

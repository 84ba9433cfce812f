#pragma once

// What actors send, in a few words each, so that one comparison checks all of it and its order.

#include <string>
#include <string_view>
#include <vector>

#include "actors/protocol/commits.hpp"

namespace populace::test {

/// "spawn wolves#3" or "restore wolves#3", by generation; "despawn 101", "hand over 101",
/// "ack 101", "forget life 1".
std::string in_words(const Order& order);
/// Its tag and what sets it apart, as in "despawned 101 closed".
std::string in_words(const Event& event);
std::string in_words(const IndexUpdate& update);
std::string in_words(const Dispatch& dispatch);
/// JSON, or "error not_found".
std::string in_words(const Outcome& outcome);
/// "answer true".
std::string in_words(const Answer& answer);
std::string in_words(const DispatchRow& row);
std::string in_words(const Orders& orders);
/// Its orders, events, dispatches and answers.
std::string in_words(const Outputs& outputs);

/// Joins with commas those that are not empty.
std::string joined(const std::vector<std::string>& parts);

template <class Thing>
std::string in_words(const std::vector<Thing>& things) {
  std::vector<std::string> parts;
  parts.reserve(things.size());
  for (const auto& thing : things) {
    parts.push_back(in_words(thing));
  }
  return joined(parts);
}

template <class Thing>
std::string in_words(const std::optional<Thing>& thing) {
  return thing ? in_words(*thing) : "";
}

}  // namespace populace::test

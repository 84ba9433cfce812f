#pragma once

#include <gtest/gtest.h>
#include <memory>
#include <utility>
#include <vector>

#include "actors/runtime/actor.hpp"

namespace populace::test {

/// Stands in for an actor, and keeps what it is sent. The test fails if any of that is left unread.
class Probe {
 public:
  explicit Probe(caf::actor_system& system);
  Probe(const Probe&) = delete;
  Probe& operator=(const Probe&) = delete;
  ~Probe();

  const caf::actor& operator*() const { return *actor_; }

  /// Every message of one type, oldest first.
  template <class Message>
  std::vector<Message> take_all() {
    std::vector<Message> taken;
    std::erase_if(*inbox_, [&](const caf::message& message) {
      const bool wanted = message.match_elements<Message>();
      if (wanted) {
        taken.push_back(message.get_as<Message>(0));
      }
      return wanted;
    });
    return taken;
  }

  /// The one message of a type.
  template <class Message>
  Message take() {
    auto taken = take_all<Message>();
    EXPECT_EQ(taken.size(), 1U) << "messages of type " << typeid(Message).name();
    return taken.empty() ? Message{} : std::move(taken.front());
  }

  template <class Message>
  [[nodiscard]] bool next_is() const {
    return !idle() && inbox_->front().match_elements<Message>();
  }

  [[nodiscard]] bool idle() const { return inbox_->empty(); }

 private:
  std::shared_ptr<std::vector<caf::message>> inbox_;
  Child actor_;
};

}  // namespace populace::test

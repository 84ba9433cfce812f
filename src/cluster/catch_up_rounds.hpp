#pragma once

#include <cstdint>
#include <populace/ids.hpp>
#include <populace/time.hpp>
#include <set>

namespace populace::cluster {

/// The rounds in which the hub has nodes send what they have deferred. One runs at a time, and
/// serves all that asked for it before it began.
class CatchUpRounds {
 public:
  enum class Round : std::uint64_t {};

  /// A node that is this slow is not waited for again until it has answered.
  static constexpr Duration longest = std::chrono::seconds{1};

  /// The round after which the home has all that has happened until now.
  Round request() { return wanted_ = Round{number(begun_) + 1}; }
  [[nodiscard]] bool is_over(Round round) const {
    return round < begun_ || (round == begun_ && awaited_.empty());
  }

  /// True if a round begins. `ask` then adds its nodes.
  bool begin_if_wanted(Time now) {
    if (now - began_ >= longest) {
      slow_.merge(awaited_);
    }
    if (wanted_ == begun_ || !awaited_.empty()) {
      return false;
    }
    begun_ = wanted_;
    began_ = now;
    return true;
  }
  /// True if the node is to be sent `CatchUp`.
  bool ask(NodeId node) { return !slow_.contains(node) && awaited_.insert(node).second; }
  /// It has answered, or is gone.
  void release(NodeId node) {
    awaited_.erase(node);
    slow_.erase(node);
  }

 private:
  Round wanted_{};
  Round begun_{};
  Time began_;
  std::set<NodeId> awaited_;
  std::set<NodeId> slow_;
};

}  // namespace populace::cluster

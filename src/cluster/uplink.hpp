#pragma once

#include <optional>
#include <vector>

#include "src/cluster/message_channel.hpp"

namespace populace::cluster {

/// A member's end of its channel. It defers what the home needs of the respawns that have bypassed
/// it, so that the home handles and commits many at once. Nothing overtakes what is deferred.
class Uplink {
 public:
  /// Deferred outputs leave at once if none have left in the present interval, and else at its
  /// end. All nodes have the same intervals, so the home commits their outputs together.
  static constexpr Duration interval = std::chrono::milliseconds{250};

  explicit Uplink(Self self) : self_{std::move(self)} {}

  void post(MemberMessage item);
  void defer(const NoticeDigest& notice);
  void defer(Outputs&& outputs);
  void post_deferred();

  Expected<void> flush(const caf::actor& hub);
  /// When `flush` next has something to send.
  [[nodiscard]] std::optional<Time> due() const { return due_; }

  Expected<std::vector<HubMessage>> receive(const Chunk& chunk) { return channel_.receive(chunk); }

 private:
  [[nodiscard]] Time end_of_interval() const;

  Self self_;
  MessageChannel<MemberMessage, HubMessage> channel_;
  BypassedNotices notices_;
  Committed committed_;
  std::optional<Time> due_;
  Time next_outputs_;  ///< the earliest time for them
};

}  // namespace populace::cluster

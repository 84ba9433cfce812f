#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>
#include <utility>

#include "src/http/exchange.hpp"
#include "src/store/backup.hpp"

namespace populace {

using MakeBackup = std::function<Expected<NewBackup>(const std::stop_token&)>;

/// POST /v1/backup. Each needs room for a copy of the state until it is sent, so they take turns.
/// The copy is made before any of it is sent, so a slow caller holds up nothing in the store.
class BackupRoute {
 public:
  /// The default outlasts the server's wait for a caller that has stopped reading.
  explicit BackupRoute(MakeBackup make, Duration longest_wait = std::chrono::minutes{1})
      : make_{std::move(make)}, longest_wait_{longest_wait} {}

  /// The response holds the turn until it is sent or dropped, and must not outlive the route.
  HttpResponse answer();
  /// Gives up the copy that is being made, and those that wait.
  void close() { stop_.request_stop(); }

 private:
  class Download;

  bool take_turn();
  void end_turn();

  MakeBackup make_;
  Duration longest_wait_;
  std::stop_source stop_;
  std::mutex mutex_;
  std::condition_variable_any turn_ended_;
  bool busy_ = false;
};

}  // namespace populace

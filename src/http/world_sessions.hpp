#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

#include "src/http/exchange.hpp"
#include "src/http/remote_world.hpp"

namespace populace {

struct WorldLimits {
  std::size_t worlds = 0;
  std::size_t queued_orders = 0;  ///< for each
  std::size_t attach_bytes = 0;   ///< for the unfinished attaches of all
  Duration
      timeout{};  ///< after which a world without a poll, or an attach without a part, is dropped
};

struct WorldLoad {
  std::size_t worlds = 0;
  std::size_t queued_orders = 0;
};

/// The routes under /v1/world/. Each takes a request's body.
class WorldSessions {
 public:
  WorldSessions(Gateway& gateway, WorldLimits limits, Log log);

  HttpResponse connect(std::string_view body);
  HttpResponse poll(std::string_view body);
  HttpResponse attach(std::string_view body);
  HttpResponse report(std::string_view body);

  /// Their zones order nothing until a world connects again.
  void drop_silent(RemoteWorld::Clock::time_point now);
  /// Ends every session, and its poll.
  void close();
  [[nodiscard]] WorldLoad load() const;

 private:
  [[nodiscard]] Expected<std::shared_ptr<RemoteWorld>> find(const std::string& session) const;

  Gateway* gateway_;
  WorldLimits limits_;
  Log log_;
  ByteBudget attach_budget_{limits_.attach_bytes};
  mutable std::mutex mutex_;
  std::map<std::string, std::shared_ptr<RemoteWorld>> worlds_;
};

}  // namespace populace

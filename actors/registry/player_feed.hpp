#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>

#include "actors/protocol/zones.hpp"
#include "actors/registry/home_partition.hpp"
#include "actors/registry/player_positions.hpp"

namespace populace {

/// Tells each zone of its players, no faster than its spawners take it in.
///
/// A zone has a window of inputs that no `Barrier` has acknowledged yet. While that is full,
/// players queue, each at most once, and the zone gets each one's newest state in turn.
class PlayerFeed {
 public:
  using Send = std::function<void(PartitionId, ZoneInput)>;

  static constexpr std::int64_t inputs_per_barrier = 1024;
  static constexpr std::int64_t window_size = 2 * inputs_per_barrier;

  PlayerFeed(HomePartition& home, const PlayerPositions& positions, Send send)
      : home_{&home}, positions_{&positions}, send_{std::move(send)} {}

  /// `news` is of a change that the positions already show. False if it waits: `request` is then
  /// answered once it is sent or replaced.
  bool tell(const PartitionRow& zone, const std::string& player, ZoneInput news,
            const Request& request = {});
  /// Tells a zone's new actor of all its players.
  void start(const PartitionRow& zone);
  /// Drops what waits, for a zone that has no more use for it.
  void stop(PartitionId zone);

  /// Sends what waits, window or not, ahead of an input that must not overtake it.
  void release(PartitionId zone);
  void release_all();

 private:
  struct WaitingPlayer {
    bool has_only_moved = true;
    Request request{};
  };
  struct Window {
    PartitionId zone{};
    InstanceRef place{};
    std::int64_t unacknowledged = 0;
    std::deque<std::string> queue{};
    std::unordered_map<std::string, WaitingPlayer> waiting{};
  };
  /// Shared, as a barrier may be answered after its window is dropped.
  using WindowPtr = std::shared_ptr<Window>;

  void send(const WindowPtr& window, ZoneInput news);
  void send_next(const WindowPtr& window);
  void acknowledge(const WindowPtr& window);
  void answer(Request request);

  HomePartition* home_;
  const PlayerPositions* positions_;
  Send send_;
  std::map<PartitionId, WindowPtr> windows_;
};

}  // namespace populace

#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <populace/error.hpp>
#include <string>
#include <vector>

namespace populace::cluster {

/// A piece of a payload, with an acknowledgement for the other direction.
struct Chunk {
  std::uint64_t number = 0;    ///< from 1; 0 if it only acknowledges
  std::uint64_t received = 0;  ///< the number of the last chunk that its sender received
  std::string bytes{};
  bool ends_payload = false;
};

/// Flow control for one end of a session. CAF has no backpressure, and heartbeats would queue
/// behind a large message, so payloads are cut into chunks and at most `window` of those are
/// unacknowledged.
///
/// There is no retransmission: an error ends the session.
class Channel {
 public:
  static constexpr std::size_t chunk_bytes = 128 << 10;
  static constexpr std::uint64_t window = 64;
  static constexpr std::size_t backlog_bytes = 256 << 20;

  /// Fails if the other end is more than `backlog_bytes` behind.
  Expected<void> post(const std::string& payload);
  /// The chunks that fit in the window.
  std::vector<Chunk> take_outgoing();
  /// The payload that this chunk completes, if any. Fails if an earlier chunk was lost.
  Expected<std::optional<std::string>> receive(const Chunk& chunk);

 private:
  std::deque<Chunk> backlog_;
  std::size_t backlog_size_ = 0;
  std::uint64_t sent_ = 0;
  std::uint64_t confirmed_ = 0;
  std::uint64_t received_ = 0;
  std::uint64_t acknowledged_ = 0;
  std::string incoming_;
};

}  // namespace populace::cluster

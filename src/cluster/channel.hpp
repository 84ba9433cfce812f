#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <populace/error.hpp>
#include <string>
#include <vector>

namespace populace::cluster {

/// All that passes between two nodes once they have met.
struct Parcel {
  std::uint64_t number = 0;    ///< from 1; 0 if it only acknowledges
  std::uint64_t received = 0;  ///< the last that its sender has had
  std::string bytes{};
  bool ends_letter = false;
};

/// One end of a session. CAF has no backpressure, and its heartbeats queue behind a large message,
/// so letters are cut into parcels and only so many are in flight.
///
/// Nothing is ever sent again. After an error the session ends, and both sides start afresh.
class Channel {
 public:
  static constexpr std::size_t parcel_bytes = 128 << 10;
  static constexpr std::uint64_t window = 64;
  static constexpr std::size_t backlog_bytes = 256 << 20;

  /// Fails if the other end is more than `backlog_bytes` behind.
  Expected<void> post(const std::string& letter);
  /// What may be sent now.
  std::vector<Parcel> take_outgoing();
  /// The letter that this parcel completes, if any. Fails if one before it was lost.
  Expected<std::optional<std::string>> receive(const Parcel& parcel);

 private:
  std::deque<Parcel> backlog_;
  std::size_t backlog_size_ = 0;
  std::uint64_t sent_ = 0;
  std::uint64_t confirmed_ = 0;
  std::uint64_t received_ = 0;
  std::uint64_t acknowledged_ = 0;
  std::string incoming_;
};

}  // namespace populace::cluster

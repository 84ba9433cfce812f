#include "src/cluster/channel.hpp"

#include <utility>

namespace populace::cluster {

Expected<void> Channel::post(const std::string& letter) {
  if (backlog_size_ > backlog_bytes) {
    return failure(ErrorCode::unavailable, "the other node does not keep up");
  }
  std::size_t start = 0;
  do {
    backlog_.push_back({.bytes = letter.substr(start, parcel_bytes)});
    start += parcel_bytes;
  } while (start < letter.size());
  backlog_.back().ends_letter = true;
  backlog_size_ += letter.size();
  return {};
}

std::vector<Parcel> Channel::take_outgoing() {
  std::vector<Parcel> parcels;
  for (; !backlog_.empty() && sent_ - confirmed_ < window; backlog_.pop_front()) {
    backlog_size_ -= backlog_.front().bytes.size();
    parcels.emplace_back(std::move(backlog_.front())).number = ++sent_;
  }
  if (parcels.empty() && received_ - acknowledged_ >= window / 4) {
    parcels.emplace_back();
  }
  for (auto& parcel : parcels) {
    parcel.received = acknowledged_ = received_;
  }
  return parcels;
}

Expected<std::optional<std::string>> Channel::receive(const Parcel& parcel) {
  confirmed_ = parcel.received;
  if (parcel.number == 0) {
    return std::nullopt;
  }
  if (parcel.number != ++received_) {
    return failure(ErrorCode::unavailable, "a message from the other node was lost");
  }
  incoming_ += parcel.bytes;
  return parcel.ends_letter ? std::optional{std::exchange(incoming_, {})} : std::nullopt;
}

}  // namespace populace::cluster

#include "src/cluster/channel.hpp"

#include <utility>

namespace populace::cluster {

Expected<void> Channel::post(const std::string& payload) {
  if (backlog_size_ > backlog_bytes) {
    return failure(ErrorCode::unavailable, "the other node does not keep up");
  }
  std::size_t start = 0;
  do {
    backlog_.push_back({.bytes = payload.substr(start, chunk_bytes)});
    start += chunk_bytes;
  } while (start < payload.size());
  backlog_.back().ends_payload = true;
  backlog_size_ += payload.size();
  return {};
}

std::vector<Chunk> Channel::take_outgoing() {
  std::vector<Chunk> chunks;
  for (; !backlog_.empty() && sent_ - confirmed_ < window; backlog_.pop_front()) {
    backlog_size_ -= backlog_.front().bytes.size();
    chunks.emplace_back(std::move(backlog_.front())).number = ++sent_;
  }
  if (chunks.empty() && received_ - acknowledged_ >= window / 4) {
    chunks.emplace_back();
  }
  for (auto& chunk : chunks) {
    chunk.received = acknowledged_ = received_;
  }
  return chunks;
}

Expected<std::optional<std::string>> Channel::receive(const Chunk& chunk) {
  confirmed_ = chunk.received;
  if (chunk.number == 0) {
    return std::nullopt;
  }
  if (chunk.number != ++received_) {
    return failure(ErrorCode::unavailable, "a message from the other node was lost");
  }
  incoming_ += chunk.bytes;
  return chunk.ends_payload ? std::optional{std::exchange(incoming_, {})} : std::nullopt;
}

}  // namespace populace::cluster

#pragma once

#include <utility>
#include <vector>

#include "src/cluster/channel.hpp"
#include "src/cluster/protocol.hpp"
#include "src/cluster/session_messages.hpp"

namespace populace::cluster {

/// A `Channel` of typed messages. All that are posted between two flushes form one payload.
template <class Out, class In>
class MessageChannel {
 public:
  void post(Out item) { outgoing_.push_back(std::move(item)); }

  Expected<void> flush(const Self& self, const caf::actor& other_end) {
    const auto posted =
        outgoing_.empty() ? Expected<void>{} : channel_.post(encode(std::exchange(outgoing_, {})));
    for (auto& chunk : channel_.take_outgoing()) {
      self.send(other_end, std::move(chunk));
    }
    return posted;
  }

  Expected<std::vector<In>> receive(const Chunk& chunk) {
    return channel_.receive(chunk).and_then([](const std::optional<std::string>& payload) {
      return payload ? decode<std::vector<In>>(*payload) : std::vector<In>{};
    });
  }

 private:
  Channel channel_;
  std::vector<Out> outgoing_;
};

}  // namespace populace::cluster

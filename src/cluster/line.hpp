#pragma once

#include <utility>
#include <vector>

#include "src/cluster/channel.hpp"
#include "src/cluster/letters.hpp"
#include "src/cluster/protocol.hpp"

namespace populace::cluster {

/// An actor's end of a session. What it posts between two flushes travels as one letter.
template <class Out, class In>
class Line {
 public:
  void post(Out item) { outgoing_.push_back(std::move(item)); }

  Expected<void> flush(const Self& self, const caf::actor& other_end) {
    const auto posted =
        outgoing_.empty() ? Expected<void>{} : channel_.post(seal(std::exchange(outgoing_, {})));
    for (auto& parcel : channel_.take_outgoing()) {
      self.send(other_end, std::move(parcel));
    }
    return posted;
  }

  Expected<std::vector<In>> receive(const Parcel& parcel) {
    return channel_.receive(parcel).and_then([](const std::optional<std::string>& letter) {
      return letter ? unseal<std::vector<In>>(*letter) : std::vector<In>{};
    });
  }

 private:
  Channel channel_;
  std::vector<Out> outgoing_;
};

}  // namespace populace::cluster

#include "actors/protocol/timers.hpp"

namespace populace {

void Alarm::change(const Self& self, std::optional<Time> time) {
  set_for_ = time;
  self.send(ticker_, WakeAt{.time = time});
}

bool Flusher::due(const Self& self) {
  if (!awaiting_flush_ && self.has_mail()) {
    awaiting_flush_ = true;
    self.send(self.handle(), Flush{});
  }
  return !awaiting_flush_;
}

}  // namespace populace

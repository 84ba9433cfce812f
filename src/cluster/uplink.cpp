#include "src/cluster/uplink.hpp"

#include <utility>

#include "messages/earlier.hpp"

namespace populace::cluster {

void Uplink::post(MemberMessage item) {
  post_deferred();
  channel_.post(std::move(item));
}

void Uplink::defer(const NoticeDigest& notice) {
  notices_.notices.push_back(notice);
  if (!due_) {
    due_ = end_of_interval();
  }
}

void Uplink::defer(Outputs&& outputs) {
  committed_.outputs.push_back(std::move(outputs));
  due_ = earlier(due_, next_outputs_);
}

Expected<void> Uplink::flush(const caf::actor& hub) {
  if (due_ && *due_ <= self_.now()) {
    post_deferred();
  }
  return channel_.flush(self_, hub);
}

void Uplink::post_deferred() {
  due_.reset();
  // Notices first: the index accepts an owner's word only on a confirmation that it has heard of.
  if (!notices_.notices.empty()) {
    channel_.post(std::exchange(notices_, {}));
  }
  if (!committed_.outputs.empty()) {
    channel_.post(std::exchange(committed_, {}));
    next_outputs_ = end_of_interval();
  }
}

Time Uplink::end_of_interval() const {
  const auto now = self_.now();
  return now - now.time_since_epoch() % interval + interval;
}

}  // namespace populace::cluster

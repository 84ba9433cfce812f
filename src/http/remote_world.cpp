#include "src/http/remote_world.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace populace {

RemoteWorld::RemoteWorld(Gateway& gateway, std::size_t capacity, ByteBudget& attach_budget)
    : capacity_{capacity},
      attach_parts_{attach_budget},
      port_{gateway.open([this](FromService message) { receive(std::move(message)); })} {}

Expected<void> RemoteWorld::attach(AttachPart part) {
  std::unique_lock lock{mutex_};
  if (detached_) {
    return {};  // its next poll says that it is detached
  }
  const auto now = Clock::now();
  polled_until_ = std::max(polled_until_, now);
  auto whole = attach_parts_.add(std::move(part), now);
  if (!whole) {
    return tl::unexpected{whole.error()};
  }
  if (auto& attach = *whole) {
    // A request that was repeated while the parts came would have the world post them all again.
    std::erase_if(queue_, [&](const WorldMessage& message) {
      const auto* request = std::get_if<AttachRequest>(&message);
      return request != nullptr && *request == attach->request;
    });
    lock.unlock();
    send(*std::move(attach));
  }
  return {};
}

void RemoteWorld::expire_attach(Clock::time_point time) {
  const std::scoped_lock lock{mutex_};
  attach_parts_.expire(time);
}

std::vector<WorldMessage> RemoteWorld::poll(Duration wait) {
  constexpr std::ptrdiff_t most_in_one_answer = 2000;
  std::unique_lock lock{mutex_};
  const auto own = ++last_poll_;
  polled_until_ = Clock::time_point::max();
  changed_.notify_all();
  changed_.wait_for(lock, wait,
                    [&] { return !queue_.empty() || detached_ || closed_ || last_poll_ != own; });
  if (last_poll_ != own) {
    return {};
  }
  polled_until_ = Clock::now();
  if (detached_) {
    return {*detached_};  // every time, in case an answer is lost
  }
  const auto end = queue_.begin() + std::min(std::ssize(queue_), most_in_one_answer);
  std::vector<WorldMessage> messages{std::move_iterator{queue_.begin()}, std::move_iterator{end}};
  queue_.erase(queue_.begin(), end);
  return messages;
}

void RemoteWorld::close() {
  const std::scoped_lock lock{mutex_};
  closed_ = true;
  changed_.notify_all();
}

bool RemoteWorld::has_polled_since(Clock::time_point time) const {
  const std::scoped_lock lock{mutex_};
  return polled_until_ >= time;
}

bool RemoteWorld::is_detached() const {
  const std::scoped_lock lock{mutex_};
  return detached_.has_value();
}

std::size_t RemoteWorld::queued() const {
  const std::scoped_lock lock{mutex_};
  return queue_.size();
}

void RemoteWorld::receive(FromService message) {
  const std::scoped_lock lock{mutex_};
  if (auto* orders = std::get_if<Orders>(&message)) {
    for (auto& order : orders->orders) {
      if (queue_.size() < capacity_) {
        queue_.emplace_back(OrderInEpoch{.epoch = orders->epoch, .order = std::move(order)});
      }
    }
  } else if (const auto* request = std::get_if<AttachRequest>(&message)) {
    queue_ = {*request};  // the queued orders are of an older epoch
  } else if (const auto* detached = std::get_if<Detached>(&message)) {
    queue_.clear();
    attach_parts_.clear();
    detached_ = *detached;
  }
  changed_.notify_all();
}

}  // namespace populace

#include "src/rules/bookkeeping/spawn_budget.hpp"

#include <algorithm>

namespace populace {

void SpawnBudget::want(LifeId life, std::int64_t orders) {
  if ((orders > 0 || wanted_.contains(life)) && wanted_.insert_or_assign(life, orders).second) {
    queue_.push_back(life);
  }
}

SpawnBudget::Shares SpawnBudget::share_out(Time now) {
  for (; !refills_.empty() && refills_.front().first <= now; refills_.pop_front()) {
    left_ += refills_.front().second;
  }
  Shares shares;
  for (; !queue_.empty() && std::ssize(shares) < left_; queue_.pop_front()) {
    if (const auto entry = wanted_.find(queue_.front()); entry->second > 0) {
      shares.emplace_back(*entry);
    }
    wanted_.erase(queue_.front());
  }
  if (shares.empty()) {
    return shares;
  }

  // What owners leave of their equal share goes to those that want more.
  const auto before = left_;
  std::ranges::stable_sort(shares, {}, &Shares::value_type::second);
  auto takers = std::ssize(shares);
  for (auto& [life, share] : shares) {
    share = std::min(share, left_ / takers--);
    left_ -= share;
  }
  refills_.emplace_back(now + tick_, before - left_);
  return shares;
}

std::optional<Time> SpawnBudget::next_share() const {
  return queue_.empty() || refills_.empty() ? std::nullopt : std::optional{refills_.front().first};
}

}  // namespace populace

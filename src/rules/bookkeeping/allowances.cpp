#include "src/rules/bookkeeping/allowances.hpp"

namespace populace {

void Allowances::assign(const std::string& cap, std::int64_t max, CapTable::Member member) {
  if (cap.empty()) {
    caps_.leave(member.life);
  } else {
    caps_.join(cap, max, member);
    budget_.want(member.life, 0);  // it may have asked without a cap
  }
}

void Allowances::note_failed(LifeId life) {
  pending_.erase(life);
  budget_.want(life, 0);
  caps_.forget_inputs(life);
}

void Allowances::forget(LifeId life) {
  note_failed(life);
  caps_.leave(life);
}

void Allowances::note_step(LifeId life, bool capped, Demand demand, std::int64_t allowed) {
  if (allowed > 0 && --pending_.at(life) == 0) {
    pending_.erase(life);
  }
  const bool pending = !pending_.empty() && pending_.contains(life);
  if (capped) {
    caps_.note_step(life, demand, allowed, pending);
  }
  if (has_budget_ && !pending) {
    budget_.want(life, capped ? caps_.granted(life) : demand.wanted);
  }
}

Allowances::Shares Allowances::share_out(Time now) {
  auto shares = caps_.share_out();
  if (has_budget_) {
    for (const auto& [life, room] : shares) {
      if (!pending_.contains(life)) {
        budget_.want(life, caps_.granted(life));
      }
    }
    shares = budget_.share_out(now);
    for (auto& [life, orders] : shares) {
      orders = caps_.confirm(life, orders);
      if (orders == 0) {
        budget_.want(life, caps_.granted(life));  // no step will come to ask for the rest
      }
    }
    std::erase_if(shares, [](const auto& share) { return share.second == 0; });
  }
  for (const auto& [life, orders] : shares) {
    ++pending_[life];
  }
  return shares;
}

}  // namespace populace

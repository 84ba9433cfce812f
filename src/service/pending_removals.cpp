#include "src/service/pending_removals.hpp"

#include <algorithm>

namespace populace {

bool PendingRemovals::add(const RemoveEntity& removal, Time now) {
  if (removals_.empty()) {
    resend_at_ = now + resend_after_;
  }
  return removals_
      .try_emplace({removal.entity, *removal.ticket},
                   Removal{.defeated = removal.defeated, .at = now, .by = removal.by})
      .second;
}

void PendingRemovals::acknowledge(const RemovalAcknowledged& acknowledged) {
  removals_.erase({acknowledged.entity, acknowledged.ticket});
}

std::vector<RemoveEntity> PendingRemovals::of(EntityId entity, Time now) const {
  std::vector<RemoveEntity> reports;
  for (auto next = removals_.lower_bound({entity, Ticket{}});
       next != removals_.end() && next->first.first == entity; ++next) {
    reports.push_back(report_of(*next, now));
  }
  return reports;
}

std::vector<RemoveEntity> PendingRemovals::all(Time now) const {
  std::vector<RemoveEntity> reports;
  reports.reserve(removals_.size());
  for (const auto& removal : removals_) {
    reports.push_back(report_of(removal, now));
  }
  return reports;
}

std::vector<RemoveEntity> PendingRemovals::take_overdue(Time now) {
  if (now < resend_at_) {
    return {};
  }
  resend_at_ = now + resend_after_;
  return all(now);
}

void PendingRemovals::refresh(RemoveEntity& report, Time now) const {
  if (const auto pending = removals_.find({report.entity, *report.ticket});
      pending != removals_.end()) {
    report = report_of(*pending, now);
  }
}

RemoveEntity PendingRemovals::report_of(const Removals::value_type& removal, Time now) {
  return {.entity = removal.first.first,
          .defeated = removal.second.defeated,
          .ticket = removal.first.second,
          .seconds_ago = std::max(0.0, to_seconds(now - removal.second.at)),
          .by = removal.second.by};
}

}  // namespace populace

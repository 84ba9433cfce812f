#include "src/service/pending_removals.hpp"

#include <algorithm>
#include <utility>

namespace populace {
namespace {

/// A larger table, which a mass death has left, is freed once it is empty.
constexpr std::size_t most_idle_buckets = 4096;

double seconds_since(Time then, Time now) { return std::max(0.0, to_seconds(now - then)); }

}  // namespace

bool PendingRemovals::add(const RemoveEntity& removal, Time now) {
  if (removals_.empty()) {
    resend_at_ = now + resend_after_;
  }
  auto& pending = removals_[removal.entity];
  const auto place = std::ranges::lower_bound(pending, *removal.ticket, {}, &Removal::ticket);
  if (place != pending.end() && place->ticket == removal.ticket) {
    return false;
  }
  pending.insert(
      place,
      {.ticket = *removal.ticket, .defeated = removal.defeated, .at = now, .by = removal.by});
  return true;
}

void PendingRemovals::acknowledge(const RemovalAcknowledged& acknowledged) {
  const auto found = removals_.find(acknowledged.entity);
  if (found == removals_.end()) {
    return;
  }
  auto& pending = found->second;
  const auto removal = std::ranges::find(pending, acknowledged.ticket, &Removal::ticket);
  if (removal == pending.end()) {
    return;
  }
  if (pending.size() > 1) {
    pending.erase(removal);
    return;
  }
  removals_.erase(found);
  if (removals_.empty() && removals_.bucket_count() > most_idle_buckets) {
    removals_.rehash(0);
  }
}

std::vector<RemoveEntity> PendingRemovals::of(EntityId entity, Time now) const {
  std::vector<RemoveEntity> reports;
  if (const auto found = removals_.find(entity); found != removals_.end()) {
    for (const auto& removal : found->second) {
      reports.push_back(report_of(entity, removal, now));
    }
  }
  return reports;
}

std::vector<RemoveEntity> PendingRemovals::all(Time now) const {
  std::vector<RemoveEntity> reports;
  reports.reserve(removals_.size());
  for (const auto& [entity, pending] : removals_) {
    for (const auto& removal : pending) {
      reports.push_back(report_of(entity, removal, now));
    }
  }
  std::ranges::sort(reports, {}, [](const RemoveEntity& report) {
    return std::pair{report.entity, *report.ticket};
  });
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
  if (const auto found = removals_.find(report.entity); found != removals_.end()) {
    const auto removal = std::ranges::find(found->second, *report.ticket, &Removal::ticket);
    if (removal != found->second.end()) {
      report.seconds_ago = seconds_since(removal->at, now);
    }
  }
}

RemoveEntity PendingRemovals::report_of(EntityId entity, const Removal& removal, Time now) {
  return {.entity = entity,
          .defeated = removal.defeated,
          .ticket = removal.ticket,
          .seconds_ago = seconds_since(removal.at, now),
          .by = removal.by};
}

}  // namespace populace

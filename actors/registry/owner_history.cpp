#include "actors/registry/owner_history.hpp"

#include <iterator>

namespace populace {
namespace {

constexpr std::int64_t boss_history = 100;

const OwnerHeader* entity_event_header(const Event& event) {
  if (const auto* spawned = std::get_if<Spawned>(&event)) {
    return spawned;
  }
  if (const auto* removed = std::get_if<Removed>(&event)) {
    return removed;
  }
  return std::get_if<Despawned>(&event);
}

}  // namespace

OwnerHistory::OwnerHistory(HomePartition& home, PartitionRows& rows) : home_{&home} {
  for (auto& row : std::exchange(rows.all<HistoryRow>(), {})) {
    const auto& header = *entity_event_header(row.event);
    last_seq_ = row.seq;
    auto& log = logs_[{header.spawner, header.instance}];
    log.push_back(std::move(row));
  }
}

void OwnerHistory::fit(const OwnerEntry& entry) {
  const auto limit = entry.is_boss() ? boss_history : entry.definition().history;
  if (limit > 0) {
    limits_[entry.id] = limit;
    trim(entry.id, InstanceId{}, limit);
  } else {
    forget(entry.id);
  }
}

void OwnerHistory::forget(SpawnerId owner) {
  limits_.erase(owner);
  trim(owner, InstanceId{}, 0);
}

void OwnerHistory::forget(SpawnerId owner, InstanceId instance) {
  if (const auto log = logs_.find({owner, instance}); log != logs_.end()) {
    trim(log, 0);
  }
}

void OwnerHistory::forget_instances(SpawnerId owner) { trim(owner, InstanceId{1}, 0); }

void OwnerHistory::add(const OwnerHeader& header, const Event& event) {
  last_seq_ = header.seq;
  const auto log = logs_.try_emplace({header.spawner, header.instance}).first;
  home_->put(log->second.emplace_back(HistoryRow{.seq = header.seq, .event = event}));
  trim(log, limits_.at(header.spawner));
}

EventBatch OwnerHistory::of(SpawnerId owner, InstanceId instance) const {
  EventBatch history;
  if (const auto log = logs_.find({owner, instance}); log != logs_.end()) {
    for (const auto& row : log->second) {
      history.events.push_back(row.event);
    }
  }
  return history;
}

const OwnerHeader* OwnerHistory::header_if_wanted(const Event& event) const {
  const auto* header = entity_event_header(event);
  const bool wanted =
      header != nullptr && header->seq > last_seq_ && limits_.contains(header->spawner);
  return wanted ? header : nullptr;
}

void OwnerHistory::trim(SpawnerId owner, InstanceId from, std::int64_t limit) {
  for (auto log = logs_.lower_bound({owner, from});
       log != logs_.end() && log->first.first == owner;) {
    log = trim(log, limit);
  }
}

OwnerHistory::Logs::iterator OwnerHistory::trim(Logs::iterator log, std::int64_t limit) {
  for (auto& rows = log->second; std::ssize(rows) > limit; rows.pop_front()) {
    home_->erase(HistoryRow{.seq = rows.front().seq});
  }
  return log->second.empty() ? logs_.erase(log) : std::next(log);
}

}  // namespace populace

#include "src/state/issued_ids.hpp"

#include <algorithm>

#include "messages/pack/message_pack.hpp"

namespace populace {
namespace {

constexpr std::uint64_t ids_skipped = 1'000'000;

template <class Id>
void skip(Id& id) {
  id = Id{static_cast<std::uint64_t>(id) + ids_skipped};
}

}  // namespace

const std::vector<std::pair<PartitionId, std::string>>& IssuedIds::places() {
  static const std::vector<std::pair<PartitionId, std::string>> places{
      {home_partition, erase_row(CountersRow{}).key},
      {home_partition, erase_row(JobQueueRow{}).key},
      {journal_partition, erase_row(JournalRow{}).key}};
  return places;
}

void IssuedIds::note(std::string_view value) try {
  const auto row = unpack_row(value);
  if (const auto* counters = std::get_if<CountersRow>(&row)) {
    raise_to(*counters);
  } else if (const auto* jobs = std::get_if<JobQueueRow>(&row)) {
    raise_to(*jobs);
  } else if (const auto* journal = std::get_if<JournalRow>(&row)) {
    raise_to(*journal);
  }
} catch (const UnpackError&) {  // NOLINT(bugprone-empty-catch): see the header
}

void IssuedIds::note(std::span<const PartitionChange> changes) {
  for (const auto& change : changes) {
    for (const auto& [partition, key] : places()) {
      if (change.partition != partition) {
        continue;
      }
      for (const auto& write : change.writes) {
        if (write.key == key && write.value) {
          note(*write.value);
        }
      }
    }
  }
}

void IssuedIds::merge(const IssuedIds& other) {
  if (other.counters_) {
    raise_to(*other.counters_);
  }
  if (other.jobs_) {
    raise_to(*other.jobs_);
  }
  raise_to(other.journal_);
}

bool IssuedIds::is_behind(const IssuedIds& other) const {
  const auto mine = counters_.value_or(CountersRow{});
  const auto theirs = other.counters_.value_or(CountersRow{});
  return mine.owner < theirs.owner || mine.life < theirs.life ||
         mine.partition < theirs.partition || journal_.last_event < other.journal_.last_event ||
         jobs_.value_or(JobQueueRow{}).jobs_queued <
             other.jobs_.value_or(JobQueueRow{}).jobs_queued;
}

std::vector<PartitionChange> IssuedIds::skipping(const IssuedIds& seen) const {
  auto next = *this;
  next.merge(seen);
  PartitionChange home{.partition = home_partition};
  if (auto& counters = next.counters_) {
    skip(counters->owner);
    skip(counters->life);
    skip(counters->partition);
    home.writes.push_back(put_row(*counters));
  }
  // The page finds jobs by counting down from the newest, so their ids leave no gap of their own.
  if (auto& jobs = next.jobs_) {
    jobs->spawning = jobs_.value_or(JobQueueRow{}).spawning;
    home.writes.push_back(put_row(*jobs));
  }
  skip(next.journal_.last_event);
  return {std::move(home), {.partition = journal_partition, .writes = {put_row(next.journal_)}}};
}

void IssuedIds::raise_to(const CountersRow& row) {
  auto& counters = counters_ ? *counters_ : counters_.emplace(row);
  counters.owner = std::max(counters.owner, row.owner);
  counters.life = std::max(counters.life, row.life);
  counters.partition = std::max(counters.partition, row.partition);
}

void IssuedIds::raise_to(const JobQueueRow& row) {
  auto& jobs = jobs_ ? *jobs_ : jobs_.emplace(row);
  jobs.jobs_queued = std::max(jobs.jobs_queued, row.jobs_queued);
}

void IssuedIds::raise_to(const JournalRow& row) {
  journal_.time = journal_.time == Time{} ? row.time : journal_.time;
  journal_.last_event = std::max(journal_.last_event, row.last_event);
}

}  // namespace populace

#include "src/state/drop_jobs.hpp"

#include <set>
#include <utility>
#include <vector>

#include "src/state/rows.hpp"

namespace populace {
namespace {

class JobEraser {
 public:
  explicit JobEraser(Store& store) : store_{&store} {}

  Expected<DroppedJobs> run() {
    auto done = claim_and_read(home_partition, &JobEraser::review_home);
    for (const auto zone : zones_) {
      done = done.and_then([&] { return claim_and_read(zone, &JobEraser::review_zone); });
    }
    return done.and_then([this] { return store_->commit(changes_); }).map([this] {
      return DroppedJobs{.jobs = jobs_, .groups = std::ssize(groups_)};
    });
  }

 private:
  Expected<void> claim_and_read(PartitionId partition, void (JobEraser::*review)(Row&)) {
    return store_->claim({&partition, 1}).and_then([&](const std::vector<Fence>& fences) {
      changes_.push_back({.partition = partition, .fence = fences.at(0)});
      return for_each_row(*store_, partition, [&](Row& row) { (this->*review)(row); });
    });
  }

  void review_home(Row& row) {
    if (std::holds_alternative<JobRow>(row)) {
      ++jobs_;
      write(erase_row(row));
    } else if (std::holds_alternative<JobGroupsRow>(row)) {
      write(erase_row(row));
    } else if (const auto* owner = std::get_if<OwnerRow>(&row);
               owner != nullptr && std::holds_alternative<GroupRole>(owner->plan->role)) {
      groups_.insert(owner->record.life);
      write(erase_row(row));
    } else if (auto* queue = std::get_if<JobQueueRow>(&row)) {
      queue->spawning.reset();  // its counters stay, so that no id is given twice
      write(put_row(row));
    } else if (const auto* zone = std::get_if<PartitionRow>(&row);
               zone != nullptr && zone->place.instance == InstanceId{}) {
      zones_.push_back(zone->id);
    }
  }

  void review_zone(Row& row) {
    const auto* life = std::get_if<LifeRow>(&row);
    const auto* slot = std::get_if<SlotRow>(&row);
    if ((life != nullptr && groups_.contains(life->life)) ||
        (slot != nullptr && groups_.contains(slot->life))) {
      write(erase_row(row));
    }
  }

  void write(Write change) { changes_.back().writes.push_back(std::move(change)); }

  Store* store_;
  std::vector<PartitionId> zones_;  ///< no garrison is in an instance
  std::set<LifeId> groups_;
  std::int64_t jobs_ = 0;
  std::vector<PartitionChange> changes_;
};

}  // namespace

Expected<DroppedJobs> drop_jobs(Store& store) { return JobEraser{store}.run(); }

}  // namespace populace

#include "actors/registry/home_partition.hpp"

#include <algorithm>
#include <iterator>

namespace populace {

HomePartition::HomePartition(Self self, caf::actor committer, caf::actor ticker, caf::actor hub,
                             Callers& callers, PartitionRows& rows)
    : self_{std::move(self)},
      committer_{std::move(committer)},
      ticker_{std::move(ticker)},
      hub_{std::move(hub)},
      callers_{&callers},
      counters_{rows.only<CountersRow>().value_or(CountersRow{})} {
  counters_.seed = *settings().options.seed;
  for (const auto& row : rows.all<RunCountRow>()) {
    ended_runs_.emplace(row.bucket, row.runs);
  }
}

void HomePartition::put(const Row& row) {
  if (self_.environment()->keeps_rows) {
    batch_.writes.push_back(put_row(row));
  }
}

void HomePartition::answer(std::optional<Answer> answer) {
  if (answer && answer->request) {
    callers_->expect_answer(answer->request, home_partition);
    batch_.outputs.answers.push_back(std::move(*answer));
  }
}

void HomePartition::raise(std::vector<Event> events) {
  std::ranges::move(events, std::back_inserter(batch_.outputs.events));
}

void HomePartition::raise_epoch_to(Epoch epoch) {
  counters_.epoch = std::max(counters_.epoch, epoch);
  counters_changed_ = true;
}

std::uint64_t HomePartition::seed_for(Seed name) const {
  const auto ended = ended_runs_.find(bucket_of(name));
  return name.with(counters_.seed).with(ended == ended_runs_.end() ? 0 : ended->second).value();
}

void HomePartition::count_ended_run(Seed name) {
  put(RunCountRow{.bucket = bucket_of(name), .runs = ++ended_runs_[bucket_of(name)]});
}

void HomePartition::release_mail() {
  self_.send(hub_, std::move(uncommitted_mail_.front()));
  uncommitted_mail_.pop_front();
}

void HomePartition::flush() {
  if (!mail_.inputs.empty()) {
    uncommitted_mail_.push_back(std::exchange(mail_, {}));
    batch_.outputs.frees_mail = true;
  }
  if (std::exchange(counters_changed_, false)) {
    put(counters_);
  }
  if (!batch_.empty()) {
    batch_.outputs.partition = home_partition;
    self_.send(committer_, std::exchange(batch_, {}));
  }
}

}  // namespace populace

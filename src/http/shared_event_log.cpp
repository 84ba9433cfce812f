#include "src/http/shared_event_log.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "src/state/kept_events.hpp"

namespace populace {

void SharedEventLog::append(std::vector<Event> events) {
  if (!events.empty()) {
    const std::scoped_lock lock{mutex_};
    append_batch({.first_seq = end_seq_.value_or(seq_of(events.front())),
                  .end_seq = seq_of(events.back()) + 1,
                  .events = std::move(events)});
  }
}

void SharedEventLog::append(const EventsMissed& missed) {
  const std::scoped_lock lock{mutex_};
  append_batch({.first_seq = missed.next, .end_seq = missed.next});
}

void SharedEventLog::close() {
  const std::scoped_lock lock{mutex_};
  closed_ = true;
  changed_.notify_all();
}

std::size_t SharedEventLog::size() const {
  const std::scoped_lock lock{mutex_};
  return size_;
}

void SharedEventLog::append_batch(LoggedBatch batch) {
  end_seq_ = batch.end_seq;
  if (closed_ || cursors_.empty()) {
    return;
  }
  size_ += batch.events.size();
  for (const auto& event : batch.events) {
    appended_ += kept_weight(event);
  }
  entries_.push_back(
      {.batch = std::make_shared<const LoggedBatch>(std::move(batch)), .appended = appended_});
  trim();
  changed_.notify_all();
}

void SharedEventLog::trim() {
  const auto drop_front = [this] {
    size_ -= entries_.front().batch->events.size();
    entries_.pop_front();
    ++front_;
  };
  while (!entries_.empty() && appended_ - entries_.front().appended > capacity_) {
    drop_front();
  }
  auto oldest_needed = end();
  for (auto& position : cursors_) {
    if (position < front_) {
      position = std::numeric_limits<Position>::min();  // so that no replay reaches back to it
    } else {
      oldest_needed = std::min(oldest_needed, position);
    }
  }
  while (front_ < oldest_needed) {
    drop_front();
  }
}

SharedEventLog::Cursor::Cursor(SharedEventLog& log) : log_{&log} {
  const std::scoped_lock lock{log.mutex_};
  position_ = log.cursors_.insert(log.cursors_.end(), log.front_);
}

SharedEventLog::Cursor::~Cursor() {
  const std::scoped_lock lock{log_->mutex_};
  log_->cursors_.erase(position_);
  log_->trim();
}

bool SharedEventLog::Cursor::rewind_for(std::uint64_t seq) {
  const std::scoped_lock lock{log_->mutex_};
  *position_ = log_->front_;
  return !log_->entries_.empty() && log_->entries_.front().batch->first_seq - 1 <= seq;
}

void SharedEventLog::Cursor::extend_back(LoggedBatch replayed) {
  const std::scoped_lock lock{log_->mutex_};
  auto& entries = log_->entries_;
  if (!entries.empty()) {
    replayed.end_seq = entries.front().batch->first_seq;
  }
  if (replayed.first_seq >= replayed.end_seq || *position_ < log_->front_) {
    return;
  }
  auto& events = replayed.events;
  events.erase(std::ranges::lower_bound(events, replayed.end_seq, {}, seq_of), events.end());
  events.shrink_to_fit();
  log_->size_ += events.size();
  entries.push_front({.batch = std::make_shared<const LoggedBatch>(std::move(replayed)),
                      .appended = log_->appended_});
  *position_ = --log_->front_;
}

void SharedEventLog::Cursor::seek(std::uint64_t seq) {
  const std::scoped_lock lock{log_->mutex_};
  // The batch at the cursor may have been dropped already.
  *position_ = std::max(*position_, log_->front_);
  // From the back, where most readers start.
  auto position = log_->end();
  while (position > *position_ &&
         log_->entries_[position - 1 - log_->front_].batch->end_seq - 1 > seq) {
    --position;
  }
  *position_ = position;
  log_->trim();
}

std::shared_ptr<const LoggedBatch> SharedEventLog::Cursor::batch(
    std::chrono::steady_clock::time_point deadline) {
  std::unique_lock lock{log_->mutex_};
  log_->changed_.wait_until(lock, deadline,
                            [this] { return *position_ < log_->end() || log_->closed_; });
  const bool is_held = *position_ >= log_->front_ && *position_ < log_->end();
  return is_held ? log_->entries_[*position_ - log_->front_].batch : nullptr;
}

void SharedEventLog::Cursor::advance() {
  const std::scoped_lock lock{log_->mutex_};
  if ((*position_)++ == log_->front_) {
    log_->trim();
  }
}

bool SharedEventLog::Cursor::is_overtaken() const {
  const std::scoped_lock lock{log_->mutex_};
  return *position_ < log_->front_;
}

bool SharedEventLog::Cursor::has_finished() const {
  const std::scoped_lock lock{log_->mutex_};
  return log_->closed_ && *position_ == log_->end();
}

}  // namespace populace

#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <populace/events.hpp>
#include <vector>

namespace populace {

/// The events of a range of `seq`. Some may be left out, which the service does not count as
/// missed. What is missed lies between two batches.
struct LoggedBatch {
  std::uint64_t first_seq = 0;
  std::uint64_t end_seq = 0;  ///< one past the last
  std::vector<Event> events{};
};

/// Holds each event once, from when it is published until the last cursor has passed it. Any thread
/// may use it.
class SharedEventLog {
  using Position = std::int64_t;  ///< of a batch; a replay makes negative ones

 public:
  /// One reader's place. It starts at the oldest batch.
  class Cursor {
   public:
    explicit Cursor(SharedEventLog& log);
    Cursor(const Cursor&) = delete;
    Cursor& operator=(const Cursor&) = delete;
    ~Cursor();

    /// Moves to the oldest batch, and answers whether that leaves out no event after `seq`.
    [[nodiscard]] bool rewind_for(std::uint64_t seq);
    /// Puts what of `replayed` is older than the log in front of it, and moves there.
    void extend_back(LoggedBatch replayed);
    /// Moves on to the first batch that is not wholly at or before `seq`.
    void seek(std::uint64_t seq);

    /// The batch at the cursor. Null if none comes by `deadline`, or none ever will.
    std::shared_ptr<const LoggedBatch> batch(std::chrono::steady_clock::time_point deadline);
    void advance();

    /// Whether the log has dropped a batch that this had yet to read.
    [[nodiscard]] bool is_overtaken() const;
    /// Whether the log is closed, and this has read it all.
    [[nodiscard]] bool has_finished() const;

   private:
    SharedEventLog* log_;
    std::list<Position>::iterator position_;
  };

  /// A batch is dropped, read or not, once more than `capacity` events have come after it. So one
  /// large batch overtakes nobody who is reading it.
  explicit SharedEventLog(std::size_t capacity) : capacity_{capacity} {}

  void append(std::vector<Event> events);
  void append(const EventsMissed& missed);
  /// It takes no more, and no cursor waits any longer.
  void close();

  /// The events that it holds.
  [[nodiscard]] std::size_t size() const;

 private:
  struct Entry {
    std::shared_ptr<const LoggedBatch> batch{};
    std::size_t appended = 0;  ///< `appended_` when it was added
  };

  void append_batch(LoggedBatch batch);
  void trim();
  [[nodiscard]] Position end() const { return front_ + std::ssize(entries_); }

  std::size_t capacity_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Entry> entries_;
  Position front_ = 0;
  std::optional<std::uint64_t> end_seq_;  ///< of the newest batch, held or not
  std::size_t size_ = 0;
  std::size_t appended_ = 0;  ///< the `kept_weight` of all events so far
  std::list<Position> cursors_;
  bool closed_ = false;
};

}  // namespace populace

#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>

namespace populace {

/// Bounds the memory that many clients hold together. Any thread may use it.
class ByteBudget {
 public:
  /// What one client holds, until this is destroyed.
  class Share {
   public:
    /// Its first `uncounted` bytes are always granted.
    explicit Share(ByteBudget& budget, std::size_t uncounted = 0)
        : budget_{&budget}, uncounted_{uncounted} {}
    Share(const Share&) = delete;
    Share& operator=(const Share&) = delete;
    ~Share() { budget_->used_ -= counted_; }

    /// False if the budget is used up. The last grant may pass it, so nothing is too large ever to
    /// be granted.
    [[nodiscard]] bool add(std::size_t bytes) {
      const auto exempt = std::min(bytes, uncounted_);
      const auto counted = bytes - exempt;
      if (counted > 0 && budget_->used_.fetch_add(counted) >= budget_->bytes_) {
        budget_->used_ -= counted;
        return false;
      }
      uncounted_ -= exempt;
      counted_ += counted;
      return true;
    }

   private:
    ByteBudget* budget_;
    std::size_t uncounted_;
    std::size_t counted_ = 0;
  };

  explicit ByteBudget(std::size_t bytes) : bytes_{bytes} {}

  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  std::size_t bytes_;
  std::atomic<std::size_t> used_ = 0;
};

}  // namespace populace

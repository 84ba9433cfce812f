#pragma once

#include <cstdint>
#include <utility>
#include <variant>

#include "actors/protocol/owners.hpp"

namespace populace {

/// The inputs that a zone has for one owner and has had no step for, oldest first. They are linked
/// through themselves, so the queue allocates nothing.
class UnansweredInputs {
 public:
  UnansweredInputs() = default;
  UnansweredInputs(UnansweredInputs&& other) noexcept { swap(other); }
  UnansweredInputs& operator=(UnansweredInputs&& other) noexcept {
    swap(other);
    return *this;
  }
  ~UnansweredInputs() {
    while (!empty()) {
      pop();  // one by one, as a long chain would free itself recursively
    }
  }

  [[nodiscard]] bool empty() const { return !first_; }
  [[nodiscard]] std::int64_t size() const { return size_; }
  [[nodiscard]] const OwnerInput& front() const { return first_->input; }
  [[nodiscard]] bool has_redefine() const { return redefines_ > 0; }
  [[nodiscard]] bool has_suspend() const { return suspends_ > 0; }
  [[nodiscard]] std::int32_t inventories() const { return inventories_; }
  /// Whether it is in any owner's queue.
  [[nodiscard]] static bool holds(const ToOwner& message) { return message.content_->queued; }

  void push(const ToOwner& message) {
    (empty() ? first_ : last_->next) = message.content_;
    last_ = message.content_.get();
    count(*last_, 1);
  }

  ToOwner pop() {
    count(*first_, -1);
    auto next = std::move(first_->next);
    return ToOwner{std::exchange(first_, std::move(next))};
  }

 private:
  void count(ToOwner::Content& content, std::int32_t sign) {
    content.queued = sign > 0;
    size_ += sign;
    redefines_ += std::holds_alternative<Redefine>(content.input) ? sign : 0;
    suspends_ += std::holds_alternative<Suspend>(content.input) ? sign : 0;
    inventories_ += std::holds_alternative<Inventory>(content.input) ? sign : 0;
  }

  void swap(UnansweredInputs& other) noexcept {
    std::swap(first_, other.first_);
    std::swap(last_, other.last_);
    std::swap(size_, other.size_);
    std::swap(redefines_, other.redefines_);
    std::swap(suspends_, other.suspends_);
    std::swap(inventories_, other.inventories_);
  }

  boost::intrusive_ptr<ToOwner::Content> first_;
  ToOwner::Content* last_ = nullptr;
  std::int32_t size_ = 0;
  std::int32_t redefines_ = 0;
  std::int32_t suspends_ = 0;
  std::int32_t inventories_ = 0;
};

}  // namespace populace

#pragma once

#include <atomic>
#include <caf/mailbox_element.hpp>
#include <cstdint>
#include <tuple>
#include <utility>

namespace populace {

/// An actor's queue of mail, in two pointers. Any thread may `post`; the rest is for its turns.
///
/// Senders push onto a stack without a lock, and the actor takes the whole stack at once.
class Mailbox {
 public:
  enum class Posted : std::uint8_t {
    queued,
    woke,     ///< the actor was idle, and the sender must schedule it
    refused,  ///< it is closed, and the sender still has the mail
  };
  /// Whether mail goes ahead of the mail that arrived with it.
  using IsUrgent = bool (*)(caf::mailbox_element&);

  Mailbox() = default;
  Mailbox(const Mailbox&) = delete;
  Mailbox& operator=(const Mailbox&) = delete;
  ~Mailbox() {
    close([](const caf::mailbox_element& /*mail*/) {});
  }

  Posted post(caf::mailbox_element_ptr& mail) {
    auto* newest = arrived_.load(std::memory_order_relaxed);
    do {
      if (newest == &closed) {
        return Posted::refused;
      }
      mail->next = newest == &idle ? nullptr : newest;
    } while (!arrived_.compare_exchange_weak(newest, mail.get(), std::memory_order_acq_rel));
    std::ignore = mail.release();
    return newest == &idle ? Posted::woke : Posted::queued;
  }

  /// Null if there is none.
  caf::mailbox_element* front(IsUrgent is_urgent) {
    if (taken_ == nullptr && is_mail(arrived_.load(std::memory_order_relaxed))) {
      take(arrived_.exchange(nullptr, std::memory_order_acquire), is_urgent);
    }
    return static_cast<caf::mailbox_element*>(taken_);
  }

  /// Call it only after `front` has found mail.
  caf::mailbox_element_ptr pop() {
    auto* first = static_cast<caf::mailbox_element*>(std::exchange(taken_, taken_->next));
    first->next = nullptr;
    return caf::mailbox_element_ptr{first};
  }

  /// Call it when `front` has found none. False if some has arrived since.
  bool try_idle() {
    Node* empty = nullptr;
    return arrived_.compare_exchange_strong(empty, &idle, std::memory_order_acq_rel);
  }

  /// Shows `bounce` all mail that is left, and refuses any more.
  template <class Bounce>
  void close(Bounce bounce) {
    const auto drain = [&] {
      while (taken_ != nullptr) {
        bounce(*pop());
      }
    };
    auto* rest = arrived_.exchange(&closed, std::memory_order_acq_rel);
    drain();
    if (is_mail(rest)) {
      take(rest, nullptr);
      drain();
    }
  }

 private:
  using Node = caf::intrusive::singly_linked<caf::mailbox_element>;

  static bool is_mail(const Node* node) {
    return node != nullptr && node != &idle && node != &closed;
  }

  /// Reverses a stack into `taken_`, with the urgent mail first.
  void take(Node* newest, IsUrgent is_urgent) {
    if (newest->next == nullptr) {
      taken_ = newest;
      return;
    }
    Node* urgent = nullptr;
    Node** after_urgent = &urgent;
    while (newest != nullptr) {
      auto* mail = std::exchange(newest, newest->next);
      const bool ahead =
          is_urgent != nullptr && is_urgent(*static_cast<caf::mailbox_element*>(mail));
      if (ahead && urgent == nullptr) {
        after_urgent = &mail->next;
      }
      mail->next = std::exchange(ahead ? urgent : taken_, mail);
    }
    *after_urgent = taken_;
    taken_ = urgent;
  }

  // Only their addresses matter.
  static inline Node idle;
  static inline Node closed;

  std::atomic<Node*> arrived_{nullptr};  ///< newest first
  Node* taken_ = nullptr;                ///< oldest first
};

}  // namespace populace

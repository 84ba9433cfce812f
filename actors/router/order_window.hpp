#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstddef>
#include <cstdint>
#include <list>
#include <map>
#include <optional>
#include <populace/time.hpp>
#include <populace/world_protocol.hpp>
#include <vector>

#include "src/rules/bookkeeping/handle_set.hpp"

namespace populace {

/// Limits the spawn and recall orders that one world has been sent and has not answered.
///
/// The others wait, one for each ticket. A partition's leave in their order, and partitions take
/// turns. An order is *overdue* once the world has answered a later one, or has fallen silent.
/// Until then it is taken to be in the world's queue, so it keeps its room and its repeats are
/// dropped.
class OrderWindow {
 public:
  OrderWindow() = default;
  /// With a `capacity` of 0 there is no window, and every order goes at once.
  OrderWindow(std::size_t capacity, Duration resend_after)
      : capacity_{capacity}, resend_after_{resend_after} {}
  OrderWindow(OrderWindow&&) = default;
  OrderWindow& operator=(OrderWindow&&) = default;

  /// Leaves in `orders` those that are to be sent now.
  void admit(std::vector<Order>& orders, Time now);
  /// Frees the room of the orders that the notices answer.
  void note(const std::vector<Notice>& notices, Time now);
  /// For a partition that has gone to another world. Its recalls still go.
  void drop_waiting_spawns(PartitionId partition);
  /// Takes the waiting orders that now have room. Call it after a report, and at `next_release`.
  std::vector<Order> release(Time now);
  /// Nothing unless orders wait.
  [[nodiscard]] std::optional<Time> next_release() const {
    return queues_.empty() ? std::nullopt : std::optional{next_expiry_};
  }

  [[nodiscard]] bool has_waiting(PartitionId partition) const {
    return queues_.contains(partition);
  }
  [[nodiscard]] bool empty() const { return sent_.empty() && queues_.empty(); }
  void clear() { *this = {capacity_, resend_after_}; }

 private:
  struct Sent {
    Time time{};
    std::uint64_t serial = 0;
    bool is_recall = false;
  };
  /// Cheaper than hashing each field. The table mixes the bits.
  struct TicketHash {
    std::size_t operator()(const Ticket& ticket) const {
      return (number(ticket.partition) << 44U) + (number(ticket.life) << 24U) +
             number(ticket.generation);
    }
  };
  using Queue = std::list<Order>;
  struct TicketOf {
    const Ticket& operator()(Queue::iterator order) const;
  };

  /// Whether it is to be sent now. If not, it may have been moved from.
  bool admit(Order& order, Time now);
  void note_one(const Notice& notice, Time now);
  void note_sent(const Order& order, Time now);
  void enqueue(Order order);
  [[nodiscard]] bool is_overdue(const Sent& sent, Time now) const;
  /// Well under `resend_after_`, so that a repeat is not dropped for coming a moment early.
  [[nodiscard]] Duration longest_silence() const;

  std::size_t capacity_ = 0;
  Duration resend_after_{};

  boost::unordered_flat_map<Ticket, Sent, TicketHash> sent_;
  std::uint64_t last_sent_ = 0;
  std::uint64_t last_answered_ = 0;  ///< the highest serial
  Time answered_at_ = Time::min();
  Time next_expiry_ = Time::min();

  std::map<PartitionId, Queue> queues_;  ///< none is empty
  HandleSet<Ticket, Queue::iterator, TicketOf> waiting_;
  PartitionId last_turn_{};
};

}  // namespace populace

#include "actors/router/order_window.hpp"

#include <algorithm>
#include <utility>

namespace populace {
namespace {

/// Null for an order that the world does not answer.
const Ticket* ticket_to_answer(const Order& order) {
  if (const auto* spawn = std::get_if<SpawnOrder>(&order)) {
    return &spawn->ticket;
  }
  const auto* recall = std::get_if<RecallOrder>(&order);
  return recall != nullptr ? &recall->ticket : nullptr;
}

/// Null for a notice that answers no order.
const Ticket* ticket_answered(const Notice& notice) {
  if (const auto* confirmed = std::get_if<SpawnConfirmed>(&notice)) {
    return &confirmed->ticket;
  }
  if (const auto* removal = std::get_if<RemoveEntity>(&notice)) {
    return removal->ticket ? &*removal->ticket : nullptr;
  }
  if (const auto* declined = std::get_if<SpawnDeclined>(&notice)) {
    return &declined->ticket;
  }
  const auto* done = std::get_if<RecallDone>(&notice);
  return done != nullptr ? &done->ticket : nullptr;
}

bool is_recall(const Order& order) { return std::holds_alternative<RecallOrder>(order); }

}  // namespace

void OrderWindow::admit(std::vector<Order>& orders, Time now) {
  if (capacity_ == 0) {
    return;
  }
  auto kept = orders.begin();
  for (auto& order : orders) {
    if (admit(order, now)) {
      if (&order != &*kept) {
        *kept = std::move(order);
      }
      ++kept;
    }
  }
  orders.erase(kept, orders.end());
}

void OrderWindow::note(const std::vector<Notice>& notices, Time now) {
  for (const auto& notice : notices) {
    note_one(notice, now);
  }
}

void OrderWindow::note_one(const Notice& notice, Time now) {
  const auto* ticket = ticket_answered(notice);
  if (ticket == nullptr) {
    return;
  }
  const bool is_gone =
      std::holds_alternative<RecallDone>(notice) || std::holds_alternative<RemoveEntity>(notice);
  if (const auto sent = sent_.find(*ticket);
      sent != sent_.end() && (is_gone || !sent->second.is_recall)) {
    last_answered_ = std::max(last_answered_, sent->second.serial);
    answered_at_ = now;
    sent_.erase(sent);
  }
  if (const auto repeat = queues_.empty() ? waiting_.end() : waiting_.find(*ticket);
      repeat != waiting_.end() && (is_gone || !is_recall(**repeat))) {
    const auto queue = queues_.find(ticket->partition);
    const auto order = *repeat;
    waiting_.erase(repeat);
    queue->second.erase(order);
    if (queue->second.empty()) {
      queues_.erase(queue);
    }
  }
}

void OrderWindow::drop_waiting_spawns(PartitionId partition) {
  const auto queue = queues_.find(partition);
  if (queue == queues_.end()) {
    return;
  }
  queue->second.remove_if([this](const Order& order) {
    const auto* spawn = std::get_if<SpawnOrder>(&order);
    if (spawn != nullptr) {
      waiting_.erase(waiting_.find(spawn->ticket));
    }
    return spawn != nullptr;
  });
  if (queue->second.empty()) {
    queues_.erase(queue);
  }
}

std::vector<Order> OrderWindow::release(Time now) {
  std::vector<Order> orders;
  if (queues_.empty()) {
    return orders;
  }
  if (next_expiry_ <= now) {
    // So that a world which ignores some orders still gets the rest.
    erase_if(sent_, [&](const auto& entry) {
      return entry.second.time + resend_after_ <= now && is_overdue(entry.second, now);
    });
    next_expiry_ = now + longest_silence();
  }
  while (!queues_.empty() && sent_.size() < capacity_) {
    auto turn = queues_.upper_bound(last_turn_);
    turn = turn == queues_.end() ? queues_.begin() : turn;
    auto& [partition, queue] = *turn;
    last_turn_ = partition;
    if (const auto* ticket = ticket_to_answer(queue.front())) {
      waiting_.erase(waiting_.find(*ticket));
      note_sent(queue.front(), now);
    }
    orders.push_back(std::move(queue.front()));
    queue.pop_front();
    if (queue.empty()) {
      queues_.erase(turn);
    }
  }
  if (queues_.empty()) {
    waiting_.rehash(0);  // gives its memory back
  }
  return orders;
}

const Ticket& OrderWindow::TicketOf::operator()(Queue::iterator order) const {
  return *ticket_to_answer(*order);
}

bool OrderWindow::admit(Order& order, Time now) {
  const auto* ticket = ticket_to_answer(order);
  if (ticket == nullptr) {
    // A world that has forgotten an owner would take a late repeat for a new order.
    const auto* ended = std::get_if<OwnerEnded>(&order);
    if (ended == nullptr || !has_waiting(ended->partition)) {
      return true;
    }
    queues_[ended->partition].push_back(order);
    return false;
  }
  if (const auto sent = sent_.find(*ticket); sent != sent_.end()) {
    if (sent->second.is_recall == is_recall(order)) {
      const bool overdue = is_overdue(sent->second, now);
      if (overdue && sent->second.serial >= last_answered_) {
        // All that was sent stays overdue, even once this repeat is answered.
        last_answered_ = last_sent_ + 1;
      }
      return overdue;
    }
    sent_.erase(sent);  // a recall shows that the spawn order was answered
  }
  if (queues_.empty() && sent_.size() < capacity_) {
    note_sent(order, now);
    return true;
  }
  next_expiry_ = std::max(next_expiry_, now);
  enqueue(std::move(order));
  return false;
}

void OrderWindow::note_sent(const Order& order, Time now) {
  sent_.emplace(*ticket_to_answer(order), Sent{now, ++last_sent_, is_recall(order)});
}

void OrderWindow::enqueue(Order order) {
  const auto ticket = *ticket_to_answer(order);
  if (const auto earlier = waiting_.find(ticket); earlier != waiting_.end()) {
    **earlier = std::move(order);
    return;
  }
  auto& queue = queues_[ticket.partition];
  waiting_.insert(queue.insert(queue.end(), std::move(order)));
}

bool OrderWindow::is_overdue(const Sent& sent, Time now) const {
  return sent.time < now &&
         (sent.serial < last_answered_ || answered_at_ <= now - longest_silence());
}

Duration OrderWindow::longest_silence() const { return std::max(resend_after_ / 2, Duration{1}); }

}  // namespace populace

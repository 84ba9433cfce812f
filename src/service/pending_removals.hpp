#pragma once

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <populace/time.hpp>
#include <populace/world_protocol.hpp>
#include <string>
#include <vector>

namespace populace {

/// The removals that a world must go on reporting until populace acknowledges them.
class PendingRemovals {
 public:
  explicit PendingRemovals(Duration resend_after) : resend_after_{resend_after} {}

  /// False if it is pending already. The removal must have a ticket, if only one of all zeros.
  bool add(const RemoveEntity& removal, Time now);
  void acknowledge(const RemovalAcknowledged& acknowledged);

  [[nodiscard]] bool empty() const { return removals_.empty(); }
  /// Those of one entity id, which may have been in use more than once.
  [[nodiscard]] std::vector<RemoveEntity> of(EntityId entity, Time now) const;
  [[nodiscard]] std::vector<RemoveEntity> all(Time now) const;
  /// All of them if it is time to send them again; else none.
  std::vector<RemoveEntity> take_overdue(Time now);
  /// Brings the age in a report up to date.
  void refresh(RemoveEntity& report, Time now) const;

 private:
  struct Removal {
    Ticket ticket{};
    bool defeated = true;
    Time at{};
    std::optional<std::string> by{};
  };
  /// Of one entity id, in the order of their tickets.
  using Removals = boost::container::small_vector<Removal, 1>;

  static RemoveEntity report_of(EntityId entity, const Removal& removal, Time now);

  Duration resend_after_;
  boost::unordered_flat_map<EntityId, Removals> removals_;
  Time resend_at_;
};

}  // namespace populace

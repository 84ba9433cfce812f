#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <optional>
#include <populace/ids.hpp>
#include <populace/ticket.hpp>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace populace {

/// What an owner holds and wants, as of one step.
struct Demand {
  std::int64_t occupied = 0;  ///< entities that are live or ordered
  std::int64_t wanted = 0;    ///< orders that it would make at once
  std::int64_t urgent = 0;    ///< those of them that go before other owners'
};

/// Shares the room under each of one zone's caps out among the spawners that name it. They queue,
/// and each is given room for one entity at a time.
///
/// Before a cap is shared out, its spawners answer the inputs that they have been sent so far. So
/// those that begin together all queue before any is served, however the threads run.
class CapTable {
 public:
  using Grants = std::vector<std::pair<LifeId, std::int64_t>>;
  struct Member {
    LifeId life{};
    SpawnerId id{};
    std::int64_t occupied = 0;
    std::int64_t unanswered_inputs = 0;
  };

  /// A spawner that is under this cap already keeps its place, and one under another moves.
  void join(const std::string& cap, std::int64_t max, Member member);
  void leave(LifeId life);
  void set_max(const std::string& cap, std::int64_t max);

  /// It will answer none of its inputs, and use none of its room.
  void forget_inputs(LifeId life);

  // These are for members alone.
  void note_input(LifeId life);
  /// `allowed` is what the step's input had allowed it. While another allowance is on its way, it
  /// keeps its room.
  void note_step(LifeId life, Demand demand, std::int64_t allowed, bool allowance_pending);
  /// The room that it has been granted and has not used yet.
  [[nodiscard]] std::int64_t granted(LifeId life) const { return members_.at(life).granted; }

  [[nodiscard]] bool has_changes() const { return !changed_.empty(); }
  Grants share_out();
  /// How many of these orders anyone may still make. Its cap may have been lowered since it was
  /// granted their room; it then gives that back, and queues again.
  std::int64_t confirm(LifeId life, std::int64_t orders);

 private:
  struct Cap;
  struct Entry;
  using Queue = std::list<Entry*>;

  struct Entry {
    LifeId life{};
    SpawnerId id{};
    Cap* cap = nullptr;
    Demand demand{};
    std::int64_t granted = 0;
    std::int64_t unanswered = 0;
    std::int64_t awaited = 0;  ///< of those inputs, the ones that the next share waits for
    std::optional<Queue::iterator> in_queue{};
    std::optional<Queue::iterator> in_urgent{};
  };

  struct Cap {
    std::string name{};
    std::int64_t max = 0;
    std::int64_t used = 0;  ///< occupied or granted
    std::int64_t members = 0;
    Queue queue{};
    Queue urgent{};
    std::map<SpawnerId, Entry*> newcomers{};  ///< they queue at the next share
    std::set<LifeId> busy{};
    std::optional<std::int64_t> awaited{};  ///< how many members the next share waits for
  };

  void note_change(Cap& cap) { changed_.insert(cap.name); }
  /// False while it waits for steps.
  bool is_settled(Cap& cap);
  static void serve(Cap& cap, Grants& grants);

  std::map<std::string, Cap> caps_;
  std::unordered_map<LifeId, Entry> members_;
  std::set<std::string> changed_;
};

}  // namespace populace

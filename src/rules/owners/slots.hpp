#pragma once

#include <cstdint>
#include <optional>
#include <ranges>
#include <vector>

#include "src/rules/owners/slot.hpp"
#include "src/rules/owners/slot_queue.hpp"
#include "src/rules/owners/tally.hpp"

namespace populace {

/// How many slots are in each state.
struct SlotCounts {
  std::int64_t in_service = 0;  ///< not retired
  std::int64_t occupied = 0;    ///< not vacant
  std::int64_t alive = 0;
  std::int64_t populated = 0;
  std::int64_t unanswered = 0;
  std::int64_t spent = 0;
};

/// An owner's slots and their timers. Every change goes through `change`, which keeps the counts
/// and queues right, so that no step has to look at all of them.
class Slots {
 public:
  Slots(const Blueprint& blueprint, std::vector<NumberedSlot> stored);

  const Slot& operator[](SlotIndex index) const { return slots_[number(index)]; }
  [[nodiscard]] bool has(SlotIndex index) const { return number(index) < slots_.size(); }
  [[nodiscard]] auto indices() const {
    return std::views::iota(std::uint32_t{0}, static_cast<std::uint32_t>(slots_.size())) |
           std::views::transform([](std::uint32_t index) { return SlotIndex{index}; });
  }

  template <class Edit>
  void change(SlotIndex index, Edit edit) {
    const auto before = count_out(index);
    edit(slots_[number(index)]);
    count_in(index, before);
  }

  /// Puts one more slot in service. One whose entity is still leaving is taken first, so that the
  /// world never holds more than the count.
  SlotIndex add();

  /// Starts the tally anew, for other kinds and points.
  void retally(const Blueprint& blueprint);

  [[nodiscard]] const SlotCounts& counts() const { return counts_; }
  [[nodiscard]] Tally& tally() { return tally_; }
  [[nodiscard]] const Tally& tally() const { return tally_; }

  std::optional<SlotIndex> first_ready();
  std::optional<SlotIndex> first_remembering();
  std::optional<Time> next_due();
  std::optional<GameTime> next_game_due();

  /// Ends the waits that are over.
  void expire(Time now, GameTime game_now);

  /// The slots that changed since the last call.
  std::vector<NumberedSlot> take_changes();

 private:
  /// What decides which queues a slot is in.
  struct Queued {
    bool ready = false;
    bool remembers = false;
    bool retired = false;
    std::optional<Time> due{};
    std::optional<GameTime> game_due{};
  };

  Queued count_out(SlotIndex index);
  void count_in(SlotIndex index, const Queued& before);
  void count(const Slot& slot, std::int64_t sign);
  std::optional<SlotQueue::Entry> first_timer();
  std::optional<SlotQueue::Entry> first_game_timer();

  std::vector<Slot> slots_;
  SlotCounts counts_;
  Tally tally_;
  SlotQueue ready_;
  SlotQueue remembering_;
  SlotQueue timers_;
  SlotQueue game_timers_;
  std::vector<SlotIndex> retired_;
  std::vector<SlotIndex> changed_;
};

}  // namespace populace

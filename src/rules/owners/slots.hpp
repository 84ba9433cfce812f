#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <ranges>
#include <vector>

#include "src/rules/owners/compact_slot.hpp"
#include "src/rules/owners/lazy_value.hpp"
#include "src/rules/owners/rule_index.hpp"
#include "src/rules/owners/slot.hpp"
#include "src/rules/owners/slot_queue.hpp"
#include "src/rules/owners/slot_set.hpp"
#include "src/rules/owners/tally.hpp"

namespace populace {

/// How many slots are in each state.
struct SlotCounts {
  std::int32_t in_service = 0;  ///< not retired
  std::int32_t occupied = 0;    ///< not vacant
  std::int32_t alive = 0;
  std::int32_t populated = 0;
  std::int32_t unanswered = 0;
  std::int32_t spent = 0;
  std::int32_t won_roll = 0;
};

/// An owner's slots and their timers. Every change goes through `put`, which keeps the counts
/// and queues right, so that no step has to look at all of them.
class Slots {
 public:
  Slots(BlueprintPtr blueprint, const std::vector<NumberedSlot>& stored);

  /// A copy, which later changes do not reach.
  Slot operator[](SlotIndex index) const { return compact(index).expand(blueprint_->definition); }
  [[nodiscard]] const CompactSlot& compact(SlotIndex index) const { return slots_[number(index)]; }
  [[nodiscard]] const std::vector<CompactSlot>& all_compact() const { return slots_; }
  [[nodiscard]] bool has(SlotIndex index) const { return number(index) < slots_.size(); }
  [[nodiscard]] auto indices() const {
    return std::views::iota(std::uint32_t{0}, static_cast<std::uint32_t>(slots_.size())) |
           std::views::transform([](std::uint32_t index) { return SlotIndex{index}; });
  }

  void put(SlotIndex index, const Slot& slot);

  template <class Edit>
  void change(SlotIndex index, Edit edit) {
    auto slot = (*this)[index];
    edit(slot);
    put(index, slot);
  }

  /// Puts one more slot in service. One whose entity is still leaving is taken first, so that the
  /// world never holds more than the count.
  SlotIndex add();

  void erase_states(RuleTag tag);

  /// Switches to a blueprint whose kinds and points may differ. It drops the rules' indexes.
  void redefine(BlueprintPtr next);

  using RuleIndexes = std::vector<std::unique_ptr<RuleIndex>>;
  /// Puts every slot in them, and keeps them up to date in place of the last.
  void maintain(RuleIndexes indexes);
  [[nodiscard]] const RuleIndexes& rule_indexes() const { return uncommon_->rule_indexes; }

  /// Starts to bring the first few, and their timers, into the cache.
  void prefetch() const;

  [[nodiscard]] const SlotCounts& counts() const { return counts_; }
  [[nodiscard]] Tally& tally() { return tally_; }
  [[nodiscard]] const Tally& tally() const { return tally_; }

  [[nodiscard]] std::int64_t ready() const { return ready_.size(); }
  [[nodiscard]] std::int64_t remembering() const {
    return uncommon_ ? uncommon_->remembering.size() : 0;
  }
  [[nodiscard]] std::optional<SlotIndex> first_ready() const { return ready_.first(); }
  [[nodiscard]] std::optional<SlotIndex> first_remembering() const {
    return uncommon_->remembering.first();
  }
  std::optional<Time> next_due() {
    const auto entry = first_timer();
    return entry ? std::optional{Time{Duration{entry->first}}} : std::nullopt;
  }
  std::optional<GameTime> next_game_due() {
    const auto entry = uncommon_ ? first_game_timer() : std::nullopt;
    return entry ? std::optional{GameTime{GameDuration{entry->first}}} : std::nullopt;
  }
  /// False if `expire_one` would certainly find none. It is asked twice in every step.
  [[nodiscard]] bool may_expire(Time now) const {
    return uncommon_ || timers_.has_key_up_to(now.time_since_epoch().count());
  }
  /// Ends one timer that is over, and answers its slot.
  std::optional<SlotIndex> expire_one(Time now, GameTime game_now);

  /// The slots that changed since the last call of either.
  std::vector<NumberedSlot> take_changes();
  void forget_changes() { changed_ = {}; }
  void mark_all_changed();

 private:
  /// Most steps change one slot, which takes no allocation.
  struct Changed {
    std::optional<SlotIndex> last{};
    LazyValue<std::vector<SlotIndex>> earlier{};
  };

  /// What most owners never need.
  struct Uncommon {
    SlotSet remembering{};
    SlotQueue game_timers{};
    std::vector<SlotIndex> retired{};
    RuleIndexes rule_indexes{};
  };

  void append(const Slot& slot);
  /// Stores a slot that is not counted at present.
  void store(SlotIndex index, const Slot& slot);
  void count(const CompactSlot& slot, std::int32_t sign);
  void note_changed(SlotIndex index);
  std::optional<SlotQueue::Entry> first_timer() {
    return timers_.front([&](std::int64_t key, SlotIndex index) {
      return compact(index).timer() == Time{Duration{key}};
    });
  }
  std::optional<SlotQueue::Entry> first_game_timer();

  BlueprintPtr blueprint_;
  std::vector<CompactSlot> slots_;
  SlotCounts counts_;
  Tally tally_;
  SlotSet ready_;
  SlotQueue timers_;
  LazyValue<Uncommon> uncommon_;
  Changed changed_;
};

}  // namespace populace

#pragma once

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <fmt/format.h>
#include <vector>

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// A kind's `min`: while fewer are alive or ordered, it is taken before any draw.
struct KindMin {
  static constexpr auto range = bounds::quantity;

  /// How many entities there are of each kind.
  class Index final : public RuleIndex {
   public:
    explicit Index(const Blueprint& blueprint)
        : kinds_{&blueprint.definition.kinds}, counts_(kinds_->size() + 1) {}

    void put_slot(SlotIndex index, const Slot& slot) override {
      if (const auto old = kind_of_.find(index); old != kind_of_.end()) {
        --counts_[old->second];
        kind_of_.erase(old);
      }
      if (slot.populated()) {
        const auto kind = std::ranges::find(*kinds_, slot.body->kind, &WeightedKind::kind);
        ++counts_[kind_of_[index] = kind - kinds_->begin()];
      }
    }

    [[nodiscard]] std::int64_t count(std::size_t kind) const { return counts_[kind]; }

   private:
    const std::vector<WeightedKind>* kinds_;
    std::vector<std::int64_t> counts_;  ///< the last is for kinds that are not listed
    boost::unordered_flat_map<SlotIndex, std::size_t> kind_of_;
  };

  static bool applies(const Blueprint& blueprint) {
    return std::ranges::any_of(blueprint.definition.kinds,
                               [](const WeightedKind& kind) { return kind.min > 0; });
  }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    check_each(
        check, spawner.kinds, path / "kinds",
        [](Checker& each, const WeightedKind& kind, const FieldPath& at) {
          if (each.within(kind.min, range, at / "min") && kind.max >= 0 && kind.min > kind.max) {
            each.fail(at / "min",
                      fmt::format("must be at most max ({}), but is {}", *kind.max, kind.min));
          }
        });
  }

  static void adjust_kinds(View<KindMin> spawner, KindChoice& kinds) {
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
      kinds[kind].required = spawner.index().count(kind) < spawner.definition().kinds[kind].min;
    }
  }
};

}  // namespace populace::rule

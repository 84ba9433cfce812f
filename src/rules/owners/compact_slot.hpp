#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <populace/definitions.hpp>
#include <string>

#include "src/rules/owners/slot.hpp"

namespace populace {

/// A `Slot` as it is kept between changes, in less than half of the room. Its kind is a reference
/// into the definition that it was made with, and rarely used fields are allocated on demand.
class CompactSlot {
 public:
  void assign(const Slot& slot, const SpawnerDefinition& definition);
  [[nodiscard]] Slot expand(const SpawnerDefinition& definition) const;

  // Fields that are read too often to call `expand` for.
  [[nodiscard]] Stage stage() const { return stage_; }
  [[nodiscard]] Hold hold() const { return hold_; }
  [[nodiscard]] bool retired() const { return retired_; }
  [[nodiscard]] bool won_roll() const { return won_roll_; }
  [[nodiscard]] bool populated() const {
    const bool leaves_for_good = extras_ && extras_->dismissal && !extras_->dismissal->remember;
    return kind_from_ != KindFrom::no_body && !leaves_for_good;
  }
  [[nodiscard]] RunId run() const { return run_; }
  [[nodiscard]] Generation generation() const { return generation_; }
  [[nodiscard]] EntityId entity() const { return EntityId{has_due_ ? 0 : entity_or_due_}; }
  [[nodiscard]] std::optional<Time> timer() const {
    return extras_ ? std::max(due(), extras_->not_before) : due();
  }
  [[nodiscard]] std::optional<GameTime> game_due() const {
    return extras_ ? extras_->game_due : std::nullopt;
  }
  [[nodiscard]] const RuleStates& rule_states() const;
  /// Where its entity is, if it is populated.
  [[nodiscard]] std::optional<Vec2> ground() const {
    return populated() ? std::optional{pose_.ground()} : std::nullopt;
  }

 private:
  enum class KindFrom : std::uint8_t { no_body, definition, kinds, point, extras };

  struct Extras {
    std::optional<Dismissal> dismissal{};
    std::optional<GameTime> game_due{};
    Payload state{};
    std::string kind{};
    RuleStates rule_states{};
    std::optional<Time> not_before{};
    std::optional<Time> due{};  ///< of a slot that has an entity too
  };

  [[nodiscard]] std::optional<Time> due() const {
    if (has_due_) {
      return Time{Duration{static_cast<Duration::rep>(entity_or_due_)}};
    }
    return extras_ ? extras_->due : std::nullopt;
  }
  void put_body(const Body& body, const SpawnerDefinition& definition);
  [[nodiscard]] const std::string& kind(const SpawnerDefinition& definition) const;
  void put_extras(const Slot& slot);

  Stage stage_ : 2 = Stage::vacant;
  Hold hold_ : 2 = Hold::none;
  KindFrom kind_from_ : 3 = KindFrom::no_body;
  bool retired_ : 1 = false;
  bool won_roll_ : 1 = false;
  bool announced_ : 1 = false;
  bool restored_ : 1 = false;
  bool has_point_ : 1 = false;
  bool has_due_ : 1 = false;
  std::uint16_t place_in_kinds_ = 0;
  std::uint32_t point_ = 0;
  RunId run_{};
  Generation generation_{};
  std::uint64_t entity_or_due_ = 0;  ///< a slot seldom has both
  Pose pose_;
  std::unique_ptr<Extras> extras_;
};

}  // namespace populace

#include "src/rules/owners/compact_slot.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace populace {

void CompactSlot::assign(const Slot& slot, const SpawnerDefinition& definition) {
  stage_ = slot.stage;
  hold_ = slot.hold;
  retired_ = slot.retired;
  won_roll_ = slot.won_roll;
  announced_ = slot.announced;
  has_due_ = slot.due && slot.entity == EntityId{};
  run_ = slot.run;
  generation_ = slot.generation;
  entity_or_due_ = has_due_ ? static_cast<std::uint64_t>(slot.due->time_since_epoch().count())
                            : number(slot.entity);
  kind_from_ = KindFrom::no_body;
  if (slot.body) {
    put_body(*slot.body, definition);
  }
  const bool has_extra_body = slot.body && (slot.body->state || kind_from_ == KindFrom::extras);
  if (slot.dismissal || slot.game_due || !slot.rule_states.empty() || slot.not_before ||
      (slot.due && !has_due_) || has_extra_body) {
    put_extras(slot);
  } else {
    extras_.reset();
  }
}

Slot CompactSlot::expand(const SpawnerDefinition& definition) const {
  Slot slot{.stage = stage_,
            .hold = hold_,
            .retired = retired_,
            .won_roll = won_roll_,
            .announced = announced_,
            .dismissal = extras_ ? extras_->dismissal : std::nullopt,
            .run = run_,
            .generation = generation_,
            .entity = entity(),
            .due = due(),
            .game_due = game_due()};
  if (extras_) {
    slot.rule_states = extras_->rule_states;
    slot.not_before = extras_->not_before;
  }
  if (kind_from_ != KindFrom::no_body) {
    slot.body.emplace(kind(definition), pose_, extras_ ? extras_->state : Payload{},
                      has_point_ ? std::optional{point_} : std::nullopt, bool{restored_});
  }
  return slot;
}

const RuleStates& CompactSlot::rule_states() const {
  static const RuleStates none;
  return extras_ ? extras_->rule_states : none;
}

void CompactSlot::put_body(const Body& body, const SpawnerDefinition& definition) {
  pose_ = body.pose;
  restored_ = body.restored;
  has_point_ = body.point.has_value();
  point_ = body.point.value_or(0);

  const auto& kinds = definition.kinds;
  const auto& points = definition.points;
  if (body.kind == definition.kind) {
    kind_from_ = KindFrom::definition;
  } else if (has_point_ && point_ < points.size() && points[point_].kind == body.kind) {
    kind_from_ = KindFrom::point;
  } else if (const auto place =
                 std::ranges::find(kinds, body.kind, &WeightedKind::kind) - kinds.begin();
             place < std::ssize(kinds) && std::in_range<std::uint16_t>(place)) {
    kind_from_ = KindFrom::kinds;
    place_in_kinds_ = static_cast<std::uint16_t>(place);
  } else {
    kind_from_ = KindFrom::extras;
  }
}

const std::string& CompactSlot::kind(const SpawnerDefinition& definition) const {
  switch (kind_from_) {
    case KindFrom::kinds:
      return definition.kinds[place_in_kinds_].kind;
    case KindFrom::point:
      return *definition.points[point_].kind;
    case KindFrom::extras:
      return extras_->kind;
    default:
      return definition.kind;
  }
}

void CompactSlot::put_extras(const Slot& slot) {
  if (!extras_) {
    extras_ = std::make_unique<Extras>();
  }
  extras_->dismissal = slot.dismissal;
  extras_->game_due = slot.game_due;
  extras_->state = slot.body ? slot.body->state : Payload{};
  extras_->kind = kind_from_ == KindFrom::extras ? std::string_view{slot.body->kind} : "";
  extras_->rule_states = slot.rule_states;
  extras_->not_before = slot.not_before;
  extras_->due = has_due_ ? std::nullopt : slot.due;
}

}  // namespace populace

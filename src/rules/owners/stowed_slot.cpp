#include "src/rules/owners/stowed_slot.hpp"

#include <algorithm>
#include <utility>

namespace populace {

StowedSlot::StowedSlot(Slot&& slot, const SpawnerDefinition& definition)
    : stage_{slot.stage},
      hold_{slot.hold},
      retired_{slot.retired},
      lucky_{slot.lucky},
      announced_{slot.announced},
      has_due_{slot.due.has_value()},
      run_{slot.run},
      generation_{slot.generation},
      entity_{slot.entity},
      due_{slot.due.value_or(Time{})} {
  if (slot.fate || slot.game_due || !slot.rule_states.empty()) {
    extras() = {
        .fate = slot.fate, .game_due = slot.game_due, .rule_states = std::move(slot.rule_states)};
  }
  if (slot.body) {
    stow_body(*std::move(slot.body), definition);
  }
}

Slot StowedSlot::unstow(const SpawnerDefinition& definition) const {
  Slot slot{.stage = stage_,
            .hold = hold_,
            .retired = retired_,
            .lucky = lucky_,
            .announced = announced_,
            .fate = extras_ ? extras_->fate : std::nullopt,
            .run = run_,
            .generation = generation_,
            .entity = entity_,
            .due = due(),
            .game_due = game_due()};
  if (extras_) {
    slot.rule_states = extras_->rule_states;
  }
  if (kind_from_ != KindFrom::no_body) {
    slot.body = {.kind = kind(definition),
                 .pose = pose_,
                 .state = extras_ ? extras_->state : Payload{},
                 .point = has_point_ ? std::optional{point_} : std::nullopt,
                 .restored = restored_};
  }
  return slot;
}

std::optional<Time> StowedSlot::due() const {
  return has_due_ ? std::optional{due_} : std::nullopt;
}

std::optional<GameTime> StowedSlot::game_due() const {
  return extras_ ? extras_->game_due : std::nullopt;
}

const RuleStates& StowedSlot::rule_states() const {
  static const RuleStates none;
  return extras_ ? extras_->rule_states : none;
}

std::optional<Vec2> StowedSlot::ground() const {
  const bool leaves_for_good = extras_ && extras_->fate && !extras_->fate->remember;
  return kind_from_ == KindFrom::no_body || leaves_for_good ? std::nullopt
                                                            : std::optional{pose_.ground()};
}

void StowedSlot::stow_body(Body&& body, const SpawnerDefinition& definition) {
  pose_ = body.pose;
  restored_ = body.restored;
  has_point_ = body.point.has_value();
  point_ = body.point.value_or(0);
  if (body.state) {
    extras().state = std::move(body.state);
  }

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
    extras().kind = std::move(body.kind);
  }
}

const std::string& StowedSlot::kind(const SpawnerDefinition& definition) const {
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

StowedSlot::Extras& StowedSlot::extras() {
  if (!extras_) {
    extras_ = std::make_unique<Extras>();
  }
  return *extras_;
}

}  // namespace populace

#include "src/web/milestones.hpp"

#include <bit>

#include "messages/overloaded.hpp"

namespace populace {
namespace {

std::optional<Milestone> owner_milestone(MilestoneType type, const OwnerHeader& event,
                                         std::int64_t wave = 0) {
  return Milestone{.t = event.t,
                   .type = type,
                   .place = {.zone = event.zone, .instance = {event.instance}},
                   .name = event.name,
                   .wave = wave};
}

template <class InstanceCommand>
std::optional<Milestone> instance_milestone(MilestoneType type, const Command& command, Time now) {
  const auto* own = std::get_if<InstanceCommand>(&command);
  if (own == nullptr || own->instance == InstanceId{}) {
    return std::nullopt;
  }
  return Milestone{
      .t = now, .type = type, .place = {.zone = own->zone, .instance = {own->instance}}};
}

}  // namespace

std::optional<Milestone> milestone_of(const Event& event) {
  return std::visit(
      Overloaded{
          [](const Spawned& own) {
            return own.power && !own.restored ? owner_milestone(MilestoneType::boss_appeared, own)
                                              : std::nullopt;
          },
          [](const BossBuried& own) { return owner_milestone(MilestoneType::boss_buried, own); },
          [](const BossDefeated& own) {
            return owner_milestone(MilestoneType::boss_defeated, own);
          },
          [](const WaveStarted& own) {
            return owner_milestone(MilestoneType::wave_started, own, own.wave);
          },
          [](const EncounterCleared& own) {
            return owner_milestone(MilestoneType::encounter_cleared, own);
          },
          [](const EncounterFailed& own) {
            return owner_milestone(MilestoneType::encounter_failed, own, own.wave);
          },
          [](const EventHeader& /*other*/) { return std::optional<Milestone>{}; }},
      event);
}

std::optional<Milestone> milestone_of(const Command& command, const Outcome& outcome, Time now) {
  if (std::holds_alternative<Error>(outcome)) {
    return std::nullopt;
  }
  return std::holds_alternative<ActivateInstance>(command)
             ? instance_milestone<ActivateInstance>(MilestoneType::instance_opened, command, now)
             : instance_milestone<DeactivateInstance>(MilestoneType::instance_closed, command, now);
}

bool MilestoneSampler::takes(const Milestone& milestone) {
  if (taken_ == most_milestones) {
    return false;
  }
  const auto seen = ++seen_[{milestone.type, milestone.place.zone, milestone.name}];
  const bool is_taken = seen <= always_taken || std::has_single_bit(seen);
  taken_ += is_taken ? 1 : 0;
  return is_taken;
}

}  // namespace populace

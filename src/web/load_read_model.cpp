#include "src/web/load_read_model.hpp"

#include "src/state/rows.hpp"

namespace populace {
namespace {

PartitionRows readable_rows(Store& store, PartitionId partition) {
  return PartitionRows::load(store, partition).value_or(PartitionRows{});
}

void note_definitions(PartitionRows& home, ReadModel& model) {
  for (const auto& [record, plan] : home.all<OwnerRow>()) {
    const bool is_drawn = plan->as<PlainRole>() != nullptr || plan->as<SetRole>() != nullptr;
    if (is_drawn && record.origin == Origin::run_time) {
      model.hear(AddSpawner{.definition = plan->definition}, record.id);
    }
  }
  for (const auto& boss : home.all<BossRow>()) {
    if (model.displays.find(display_key(boss.definition)) == nullptr) {
      model.hear(AddBoss{.definition = boss.definition}, boss.id);
    }
  }
  for (const auto& row : home.all<AnchorRow>()) {
    model.hear(row.anchor, {});
  }
  model.newest_job = JobId{home.only<JobQueueRow>().value_or(JobQueueRow{}).jobs_queued};
}

void note_entities(PartitionRows zone, ReadModel& model) {
  for (const auto& row : zone.all<SlotRow>()) {
    if (const auto& body = row.slot.body; body && row.slot.stage == Stage::alive) {
      model.entities.note(row.slot.entity) = {.kind = body->kind, .at = body->pose.ground()};
    }
  }
}

}  // namespace

std::uint64_t load_read_model(Store& store, ReadModel& model) {
  // First, so that what another node commits during the reading is still heard as events.
  const auto journal = readable_rows(store, journal_partition).only<JournalRow>();
  auto home = readable_rows(store, home_partition);
  note_definitions(home, model);
  for (const auto& zone : home.all<PartitionRow>()) {
    if (!zone.closing) {
      model.hear(ActivateInstance{.zone = zone.place.zone, .instance = zone.place.instance}, {});
    }
    note_entities(readable_rows(store, zone.id), model);
  }
  return journal.value_or(JournalRow{}).last_event;
}

}  // namespace populace

#include "src/web/stored_notes.hpp"

#include "src/state/rows.hpp"

namespace populace {
namespace {

PartitionRows readable_rows(Store& store, PartitionId partition) {
  return PartitionRows::load(store, partition).value_or(PartitionRows{});
}

void note_definitions(PartitionRows& home, Notes& notes) {
  for (const auto& [record, plan] : home.all<OwnerRow>()) {
    const bool is_drawn = plan->as<PlainRole>() != nullptr || plan->as<SetRole>() != nullptr;
    if (is_drawn && record.origin == Origin::run_time) {
      notes.hear(AddSpawner{.definition = plan->definition}, record.id);
    }
  }
  for (const auto& boss : home.all<BossRow>()) {
    if (notes.sketches.find(sketch_key(boss.definition)) == nullptr) {
      notes.hear(AddBoss{.definition = boss.definition}, boss.id);
    }
  }
  for (const auto& row : home.all<AnchorRow>()) {
    notes.hear(row.anchor, {});
  }
  notes.newest_job = JobId{home.only<JobQueueRow>().value_or(JobQueueRow{}).jobs_queued};
}

void note_entities(PartitionRows zone, Notes& notes) {
  for (const auto& row : zone.all<SlotRow>()) {
    if (const auto& body = row.slot.body; body && row.slot.stage == Stage::alive) {
      notes.entities.note(row.slot.entity) = {.kind = body->kind, .at = body->pose.ground()};
    }
  }
}

}  // namespace

std::uint64_t note_stored_state(Store& store, Notes& notes) {
  // First, so that what another node commits during the reading is still heard as events.
  const auto journal = readable_rows(store, journal_partition).only<JournalRow>();
  auto home = readable_rows(store, home_partition);
  note_definitions(home, notes);
  for (const auto& zone : home.all<PartitionRow>()) {
    if (!zone.closing) {
      notes.hear(ActivateInstance{.zone = zone.place.zone, .instance = zone.place.instance}, {});
    }
    note_entities(readable_rows(store, zone.id), notes);
  }
  return journal.value_or(JournalRow{}).last_event;
}

}  // namespace populace

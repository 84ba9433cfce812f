#include "src/web/load_read_model.hpp"

#include <algorithm>
#include <populace/limits.hpp>
#include <utility>
#include <vector>

#include "src/state/kept_events.hpp"
#include "src/state/rows.hpp"

namespace populace {
namespace {

PartitionRows readable_rows(Store& store, PartitionId partition) {
  return PartitionRows::load(store, partition).value_or(PartitionRows{});
}

/// The kept events say who finds no place, which the service itself forgets in a restart.
void replay_journal(PartitionRows journal, ReadModel& model) {
  const auto last = journal.only<JournalRow>().value_or(JournalRow{}).last_event;
  std::vector<Event> stored;
  for (const auto& row : journal.all<EventsRow>()) {
    stored.insert(stored.end(), row.events.begin(), row.events.end());
  }
  // In order, and without the refusals that are older than all other events.
  for (const auto& event : KeptEvents{limits::count, std::move(stored), last}.since(0).events) {
    model.hear(event);
  }
  model.last_event = last;
}

/// What the world file defines is newer, and stays.
void note_definitions(PartitionRows& home, ReadModel& model) {
  const auto note_named = [&](const auto& definition) {
    if (model.displays.find(definition.name) == nullptr) {
      model.displays.note(definition.name) = display_info_of(definition);
    }
  };
  for (const auto& [record, plan] : home.all<OwnerRow>()) {
    const auto& own = plan->definition;
    if (plan->as<SetRole>() != nullptr) {
      model.displays.note(record.id) = display_info_of(*plan);
    } else if (const auto* encounter = plan->as<EncounterRole>()) {
      note_named(EncounterDefinition{.name = own.name,
                                     .zone = own.zone,
                                     .instance_template = own.instance_template,
                                     .when = own.when,
                                     .cleared_flag = own.cleared_flag,
                                     .waves = encounter->waves});
    }
  }
  for (const auto& boss : home.all<BossRow>()) {
    note_named(boss.definition);
  }
  for (const auto& cap : home.all<CapRow>()) {
    const auto known = model.caps.find(cap.name);
    if (cap.in_file == (known == model.caps.end() ? std::nullopt : known->second.in_file)) {
      model.caps[cap.name].max = cap.max;
    }
  }
}

void note_home_rows(PartitionRows home, ReadModel& model) {
  note_definitions(home, model);
  for (const auto& row : home.all<AnchorRow>()) {
    model.hear(row.anchor, {});
  }
  model.instances = {};
  for (const auto& zone : home.all<PartitionRow>()) {
    if (!zone.closing && !zone.kept_until) {
      model.hear(ActivateInstance{.zone = zone.place.zone, .instance = zone.place.instance}, {});
    }
  }
  model.newest_job = JobId{home.only<JobQueueRow>().value_or(JobQueueRow{}).jobs_queued};
}

class ModelLoadingStore final : public Store {
 public:
  ModelLoadingStore(std::shared_ptr<Store> store, std::shared_ptr<SharedReadModel> shared_model)
      : store_{std::move(store)}, unloaded_{std::move(shared_model)} {}

  Expected<void> commit(std::span<const PartitionChange> changes) override {
    return store_->commit(changes);
  }
  Expected<void> load(PartitionId partition, const RowReader& read) override {
    return store_->load(partition, read);
  }
  Expected<Continuity> check_continuity() override { return store_->check_continuity(); }

  Expected<std::vector<Fence>> claim(std::span<const PartitionId> partitions) override {
    auto fences = store_->claim(partitions);
    if (fences && unloaded_ && std::ranges::count(partitions, home_partition) > 0) {
      std::exchange(unloaded_, {})->with([&](ReadModel& model) {
        load_read_model(*store_, model);
      });
    }
    return fences;
  }

 private:
  std::shared_ptr<Store> store_;
  std::shared_ptr<SharedReadModel> unloaded_;  ///< null once it is filled
};

}  // namespace

void load_read_model(Store& store, ReadModel& model) {
  // First, so that what another node commits during the reading is still heard as events.
  replay_journal(readable_rows(store, journal_partition), model);
  note_home_rows(readable_rows(store, home_partition), model);
}

std::shared_ptr<Store> loading_on_claim(std::shared_ptr<Store> store,
                                        std::shared_ptr<SharedReadModel> shared_model) {
  return std::make_shared<ModelLoadingStore>(std::move(store), std::move(shared_model));
}

}  // namespace populace

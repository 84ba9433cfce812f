#pragma once

// Makes populace's commands, results, events and world messages CAF message types.

#include <caf/config.hpp>
#include <caf/error.hpp>
#include <caf/sec.hpp>
#include <caf/type_id.hpp>
#include <optional>
#include <populace/commands.hpp>
#include <populace/events.hpp>
#include <populace/sync.hpp>
#include <populace/world_protocol.hpp>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#if CAF_MAJOR_VERSION == 0
#include <caf/meta/load_callback.hpp>
#include <caf/meta/type_name.hpp>
#endif

// Far above where a game's own blocks begin. New types go at the end.
CAF_BEGIN_TYPE_ID_BLOCK(populace, 20'000)
CAF_ADD_TYPE_ID(populace, (populace::AddSpawner))
CAF_ADD_TYPE_ID(populace, (populace::RemoveSpawner))
CAF_ADD_TYPE_ID(populace, (populace::ResetSpawner))
CAF_ADD_TYPE_ID(populace, (populace::StartSpawnSet))
CAF_ADD_TYPE_ID(populace, (populace::CancelSpawnSet))
CAF_ADD_TYPE_ID(populace, (populace::ActivateInstance))
CAF_ADD_TYPE_ID(populace, (populace::DeactivateInstance))
CAF_ADD_TYPE_ID(populace, (populace::TryGetSpawnerOf))
CAF_ADD_TYPE_ID(populace, (populace::RemoveEntity))
CAF_ADD_TYPE_ID(populace, (populace::ReleaseEntity))
CAF_ADD_TYPE_ID(populace, (populace::UpdateEntity))
CAF_ADD_TYPE_ID(populace, (populace::ListSpawners))
CAF_ADD_TYPE_ID(populace, (populace::ListEntities))
CAF_ADD_TYPE_ID(populace, (populace::Explain))
CAF_ADD_TYPE_ID(populace, (populace::GetClock))
CAF_ADD_TYPE_ID(populace, (populace::SetSpeed))
CAF_ADD_TYPE_ID(populace, (populace::SkipTime))
CAF_ADD_TYPE_ID(populace, (populace::SetTime))
CAF_ADD_TYPE_ID(populace, (populace::SetFlag))
CAF_ADD_TYPE_ID(populace, (populace::GetFlags))
CAF_ADD_TYPE_ID(populace, (populace::MovePlayer))
CAF_ADD_TYPE_ID(populace, (populace::RemovePlayer))
CAF_ADD_TYPE_ID(populace, (populace::AddBoss))
CAF_ADD_TYPE_ID(populace, (populace::RemoveBoss))
CAF_ADD_TYPE_ID(populace, (populace::GetBoss))
CAF_ADD_TYPE_ID(populace, (populace::ReleaseBoss))
CAF_ADD_TYPE_ID(populace, (populace::AdvanceBoss))
CAF_ADD_TYPE_ID(populace, (populace::RaiseBossPower))
CAF_ADD_TYPE_ID(populace, (populace::SetAnchor))
CAF_ADD_TYPE_ID(populace, (populace::AddGarrison))
CAF_ADD_TYPE_ID(populace, (populace::EnqueueGeneration))
CAF_ADD_TYPE_ID(populace, (populace::GetJob))
CAF_ADD_TYPE_ID(populace, (populace::SpawnJob))
CAF_ADD_TYPE_ID(populace, (populace::DespawnJob))
CAF_ADD_TYPE_ID(populace, (populace::CancelJob))
CAF_ADD_TYPE_ID(populace, (populace::GetTowns))
CAF_ADD_TYPE_ID(populace, (populace::SpawnTownsZone))
CAF_ADD_TYPE_ID(populace, (populace::SpawnTownsAllZones))
CAF_ADD_TYPE_ID(populace, (populace::SpawnTownsCircle))
CAF_ADD_TYPE_ID(populace, (populace::ApplyWorld))
CAF_ADD_TYPE_ID(populace, (populace::GetStatus))
CAF_ADD_TYPE_ID(populace, (populace::DrainNode))
CAF_ADD_TYPE_ID(populace, (populace::WorldChanges))
CAF_ADD_TYPE_ID(populace, (populace::Status))
CAF_ADD_TYPE_ID(populace, (populace::SpawnerId))
CAF_ADD_TYPE_ID(populace, (populace::JobId))
CAF_ADD_TYPE_ID(populace, (std::optional<populace::SpawnerId>))
CAF_ADD_TYPE_ID(populace, (populace::SpawnerPage))
CAF_ADD_TYPE_ID(populace, (populace::EntityPage))
CAF_ADD_TYPE_ID(populace, (populace::Explanation))
CAF_ADD_TYPE_ID(populace, (populace::ClockReading))
CAF_ADD_TYPE_ID(populace, (populace::BossStatus))
CAF_ADD_TYPE_ID(populace, (populace::Town))
CAF_ADD_TYPE_ID(populace, (populace::JobRecord))
CAF_ADD_TYPE_ID(populace, (populace::ErrorCode))
CAF_ADD_TYPE_ID(populace, (std::vector<populace::JobId>))
CAF_ADD_TYPE_ID(populace, (std::optional<populace::JobRecord>))
CAF_ADD_TYPE_ID(populace, (std::vector<populace::Town>))
CAF_ADD_TYPE_ID(populace, (populace::Call))
CAF_ADD_TYPE_ID(populace, (populace::Reply))
CAF_ADD_TYPE_ID(populace, (populace::Subscribe))
CAF_ADD_TYPE_ID(populace, (populace::EventBatch))
CAF_ADD_TYPE_ID(populace, (populace::EventsMissed))
CAF_ADD_TYPE_ID(populace, (populace::Spawned))
CAF_ADD_TYPE_ID(populace, (populace::Removed))
CAF_ADD_TYPE_ID(populace, (populace::Released))
CAF_ADD_TYPE_ID(populace, (populace::Despawned))
CAF_ADD_TYPE_ID(populace, (populace::PlacementRefused))
CAF_ADD_TYPE_ID(populace, (populace::SpawnSetCleared))
CAF_ADD_TYPE_ID(populace, (populace::AudienceChanged))
CAF_ADD_TYPE_ID(populace, (populace::DayStarted))
CAF_ADD_TYPE_ID(populace, (populace::PhaseChanged))
CAF_ADD_TYPE_ID(populace, (populace::BossBuried))
CAF_ADD_TYPE_ID(populace, (populace::BossDefeated))
CAF_ADD_TYPE_ID(populace, (populace::JobStarted))
CAF_ADD_TYPE_ID(populace, (populace::JobCompleted))
CAF_ADD_TYPE_ID(populace, (populace::JobFailed))
CAF_ADD_TYPE_ID(populace, (populace::JobCancelled))
CAF_ADD_TYPE_ID(populace, (populace::ConnectWorld))
CAF_ADD_TYPE_ID(populace, (populace::AttachRequest))
CAF_ADD_TYPE_ID(populace, (populace::Attach))
CAF_ADD_TYPE_ID(populace, (populace::Detached))
CAF_ADD_TYPE_ID(populace, (populace::Orders))
CAF_ADD_TYPE_ID(populace, (populace::WorldReport))
CAF_ADD_TYPE_ID(populace, (populace::Sync))

CAF_ADD_TYPE_ID(populace, (populace::GetSchedules))
CAF_ADD_TYPE_ID(populace, (populace::SetCap))
CAF_ADD_TYPE_ID(populace, (populace::AddEncounter))
CAF_ADD_TYPE_ID(populace, (populace::RemoveEncounter))
CAF_ADD_TYPE_ID(populace, (populace::ScheduleStatus))
CAF_ADD_TYPE_ID(populace, (populace::FlagChanged))
CAF_ADD_TYPE_ID(populace, (populace::WaveStarted))
CAF_ADD_TYPE_ID(populace, (populace::EncounterCleared))
CAF_ADD_TYPE_ID(populace, (populace::EncounterFailed))
CAF_ADD_TYPE_ID(populace, (populace::DespawnEntity))
CAF_ADD_TYPE_ID(populace, (populace::SpawnNow))
CAF_ADD_TYPE_ID(populace, (populace::PauseSpawners))
CAF_ADD_TYPE_ID(populace, (populace::ResumeSpawners))
CAF_ADD_TYPE_ID(populace, (populace::SetRespawnRate))
CAF_ADD_TYPE_ID(populace, (populace::GetSpawner))
CAF_ADD_TYPE_ID(populace, (populace::GetHistory))
CAF_ADD_TYPE_ID(populace, (populace::SpawnerDetails))
CAF_ADD_TYPE_ID(populace, (std::vector<populace::ScheduleStatus>))
CAF_END_TYPE_ID_BLOCK(populace)  // NOLINT(readability-identifier-naming): names the block

namespace populace {
namespace detail {

template <class T>
concept OwnMessage = caf::type_id<T>::value >= caf::id_block::populace::begin &&
                     caf::type_id<T>::value < caf::id_block::populace::end;

/// CAF serialises vectors by itself, and before 1.0 enums too.
template <class T>
concept PackedMessage = OwnMessage<T> && (CAF_MAJOR_VERSION > 0 || !std::is_enum_v<T>) &&
                        !requires { typename T::allocator_type; };

// Defined once, from the field lists, so that a file that sends a message compiles no serialiser.
std::string to_wire(caf::type_id_t type, const void* message);
bool from_wire(caf::type_id_t type, std::string_view bytes, void* message);

}  // namespace detail

#if CAF_MAJOR_VERSION == 0

template <class Inspector, detail::PackedMessage Message>
typename Inspector::result_type inspect(Inspector& inspector, Message& message) {
  constexpr auto type = caf::type_id<Message>::value;
  std::string bytes;
  if constexpr (Inspector::reads_state) {
    bytes = detail::to_wire(type, &message);
    return inspector(caf::meta::type_name(caf::type_name<Message>::value), bytes);
  } else {
    return inspector(bytes, caf::meta::load_callback([&]() -> caf::error {
                       return detail::from_wire(type, bytes, &message) ? caf::error{}
                                                                       : caf::sec::invalid_argument;
                     }));
  }
}

#else

template <class Inspector, detail::PackedMessage Message>
bool inspect(Inspector& inspector, Message& message) {
  constexpr auto type = caf::type_id<Message>::value;
  const auto save = [&] { return detail::to_wire(type, &message); };
  const auto load = [&](const std::string& bytes) {
    return detail::from_wire(type, bytes, &message);
  };
  return inspector.object(message).fields(inspector.field("packed", save, load));
}

#endif

}  // namespace populace

#if CAF_MAJOR_VERSION > 0
CAF_ERROR_CODE_ENUM(populace::ErrorCode)
#endif

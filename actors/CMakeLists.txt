set(runtime runtime/actor.cpp runtime/log.cpp runtime/manual_scheduler.cpp runtime/slim_actor.cpp
  protocol/timers.cpp)
set(wire runtime/wire.cpp)
set(zones spawn_set.cpp spawner.cpp zone/zone.cpp zone/zone_inputs.cpp zone/zone_supervision.cpp)
set(home boss.cpp clock.cpp committer.cpp generator.cpp ticker.cpp)
set(router router/attach_handshake.cpp router/entity_router.cpp router/order_sender.cpp
  router/report_reader.cpp router/router.cpp router/world_table.cpp router/zone_mailer.cpp)
set(registry_parts registry/anchor_table.cpp registry/bosses.cpp registry/callers.cpp
  registry/garrisons.cpp registry/home_clock.cpp registry/home_partition.cpp
  registry/home_state.cpp registry/listings.cpp registry/owner_commands.cpp registry/owners.cpp
  registry/player_positions.cpp registry/players.cpp registry/subscribers.cpp
  registry/world_file.cpp registry/zone_launcher.cpp registry/zones.cpp)
set(registry ${router} registry/attach_effects.cpp registry/command_runner.cpp
  registry/dispatches.cpp registry/held_commands.cpp registry/registry.cpp registry/supervisor.cpp
  registry/sync.cpp)

populace_library(actors
  SOURCES ${runtime} ${wire} ${zones} ${home} ${registry_parts} ${registry}
  PUBLIC populace_state CAF::core
  PRIVATE populace_pack populace_validation fmt::fmt spdlog::spdlog)

set_target_properties(populace_actors PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(group runtime wire zones home registry_parts registry)
  set_source_files_properties(${${group}} PROPERTIES UNITY_GROUP ${group})
endforeach()

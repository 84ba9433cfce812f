set(runtime runtime/actor.cpp runtime/log.cpp runtime/manual_scheduler.cpp runtime/slim_actor.cpp
  protocol/timers.cpp)
set(wire runtime/wire.cpp)
set(zones spawn_set.cpp spawner.cpp zone/zone.cpp zone/zone_inputs.cpp zone/zone_lives.cpp)
set(home boss.cpp clock.cpp committer.cpp generator.cpp ticker.cpp)
set(registry_parts registry/bosses.cpp registry/entities.cpp registry/garrisons.cpp
  registry/home.cpp registry/listings.cpp registry/owners.cpp registry/owners_commands.cpp
  registry/player_positions.cpp registry/players.cpp
  registry/world_file.cpp registry/zones.cpp registry/zones_hosting.cpp)
set(registry registry/callers.cpp registry/registry.cpp registry/registry_cluster.cpp
  registry/registry_commands.cpp registry/registry_recovery.cpp registry/subscribers.cpp registry/sync.cpp
  registry/worlds.cpp registry/worlds_attach.cpp)

populace_library(actors
  SOURCES ${runtime} ${wire} ${zones} ${home} ${registry_parts} ${registry}
  PUBLIC populace_state CAF::core
  PRIVATE populace_pack populace_validation fmt::fmt spdlog::spdlog)

set_target_properties(populace_actors PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(group runtime wire zones home registry_parts registry)
  set_source_files_properties(${${group}} PROPERTIES UNITY_GROUP ${group})
endforeach()

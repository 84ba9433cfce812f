populace_library(actor_fixtures
  SOURCES support/actor_test.cpp support/owner_test.cpp support/probe.cpp
          support/registry_test.cpp support/transcript.cpp support/zone_test.cpp
  PUBLIC populace_actors spdlog::spdlog GTest::gmock)
target_compile_options(populace_actor_fixtures PRIVATE -O0)

set(zones spawn_set_test.cpp spawner/commands_test.cpp spawner/explain_test.cpp
  spawner/players_test.cpp spawner/races_test.cpp spawner/spawning_test.cpp
  spawner/windows_test.cpp zone/budget_test.cpp zone/handover_test.cpp zone/restart_test.cpp zone/routing_test.cpp)
set(home boss_test.cpp clock_test.cpp committer_test.cpp generator_test.cpp ticker_test.cpp
  registry/callers_test.cpp registry/empty_zones_test.cpp registry/long_names_test.cpp
  registry/sync_test.cpp registry/entities_test.cpp registry/failures_test.cpp
  registry/living_world_test.cpp registry/owners_test.cpp registry/worlds_test.cpp)

populace_test(actors
  SOURCES ${zones} ${home} wire_test.cpp
  LINK populace_actor_fixtures)

# Few, large units, since each has to compile CAF's headers.
set_target_properties(actors_tests PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(group zones home)
  set_source_files_properties(${${group}} PROPERTIES UNITY_GROUP ${group})
endforeach()

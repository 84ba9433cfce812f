add_library(populace_actor_fixtures STATIC
  support/actor_test.cpp support/owner_test.cpp support/probe.cpp
  support/registry_test.cpp support/transcript.cpp support/zone_test.cpp)
populace_test_code(populace_actor_fixtures)
target_link_libraries(populace_actor_fixtures PUBLIC populace_service spdlog::spdlog GTest::gmock)

populace_test(actors
  SOURCES boss_test.cpp clock_test.cpp committer_test.cpp generator_test.cpp order_window_test.cpp
          spawn_set_test.cpp
          mailbox_test.cpp ticker_test.cpp wire_test.cpp registry/callers_test.cpp registry/controls_test.cpp
          registry/empty_zones_test.cpp registry/encounters_test.cpp registry/entities_test.cpp
          registry/failures_test.cpp registry/flags_test.cpp registry/kept_instances_test.cpp
          registry/living_world_test.cpp registry/long_names_test.cpp registry/owners_test.cpp
          registry/player_feed_test.cpp registry/schedules_test.cpp registry/sync_test.cpp
          registry/window_test.cpp registry/worlds_test.cpp
          spawner/commands_test.cpp spawner/explain_test.cpp spawner/players_test.cpp
          spawner/races_test.cpp spawner/spawning_test.cpp spawner/windows_test.cpp
          zone/budget_test.cpp zone/caps_test.cpp zone/handover_test.cpp zone/restart_test.cpp
          zone/routing_test.cpp zone/timers_test.cpp zone/unanswered_inputs_test.cpp
  LINK populace_actor_fixtures)

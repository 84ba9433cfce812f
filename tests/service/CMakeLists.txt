populace_test(service
  SOURCES callbacks_test.cpp crowds_test.cpp jobs_test.cpp memory_limit_test.cpp restart_test.cpp rig.cpp save_test.cpp
          spawner_service_test.cpp thread_pool_test.cpp ticket_ledger_test.cpp unwatched_test.cpp
          world_link_test.cpp
  LINK populace_service spdlog::spdlog)

populace_sources(service actors
  launch.cpp pending_removals.cpp spawner_service.cpp start.cpp tick_loop.cpp ticket_ledger.cpp
  world_link.cpp)

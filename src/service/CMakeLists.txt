populace_sources(service path pending_removals.cpp tick_loop.cpp ticket_ledger.cpp world_link.cpp)
populace_sources(service actors launch.cpp memory_limit.cpp spawner_service.cpp start.cpp)

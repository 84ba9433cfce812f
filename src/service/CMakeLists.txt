populace_library(service
  SOURCES launch.cpp pending_removals.cpp spawner_service.cpp start.cpp tick_loop.cpp
          ticket_ledger.cpp world_link.cpp
  PUBLIC populace_actors
  PRIVATE populace_validation fmt::fmt)

add_library(populace::populace ALIAS populace_service)

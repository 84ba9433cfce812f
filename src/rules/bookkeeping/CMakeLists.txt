populace_library(bookkeeping
  SOURCES directory.cpp entity_index.cpp zone_players.cpp population_names.cpp
          spawn_budget.cpp zone_flags.cpp
  PUBLIC populace_owners
  PRIVATE populace_pack fmt::fmt)

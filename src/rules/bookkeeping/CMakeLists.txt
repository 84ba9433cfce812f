populace_library(bookkeeping
  SOURCES directory.cpp entity_index.cpp onlookers.cpp population_names.cpp
          spawn_budget.cpp zone_flags.cpp
  PUBLIC populace_owners
  PRIVATE populace_pack fmt::fmt)

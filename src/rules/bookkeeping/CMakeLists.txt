populace_library(bookkeeping
  SOURCES directory.cpp entity_index.cpp gates.cpp onlookers.cpp population_names.cpp
          spawn_budget.cpp
  PUBLIC populace_owners
  PRIVATE populace_pack fmt::fmt)

populace_sources(logic logic
  allowances.cpp cap_table.cpp directory.cpp entity_index.cpp population_names.cpp
  refusal_throttle.cpp spawn_budget.cpp zone_flags.cpp zone_players.cpp)

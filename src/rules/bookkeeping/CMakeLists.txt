populace_sources(logic logic
  cap_table.cpp directory.cpp population_names.cpp refusal_throttle.cpp zone_flags.cpp
  zone_players.cpp)
populace_sources(logic owners allowances.cpp entity_index.cpp spawn_budget.cpp)

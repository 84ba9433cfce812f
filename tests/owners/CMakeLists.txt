populace_test(owners
  SOURCES allowances_test.cpp cap_table_test.cpp dense_map_test.cpp directory_test.cpp
          entity_index_test.cpp name_set_test.cpp refusal_throttle_test.cpp
          nearby_players_test.cpp picker_test.cpp player_coverage_test.cpp population_names_test.cpp
          repeat_queue_test.cpp slots_test.cpp tally_test.cpp wake_queue_test.cpp weighted_points_test.cpp
          zone_flags_test.cpp zone_players_test.cpp)

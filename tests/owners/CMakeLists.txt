populace_test(owners
  SOURCES wake_queue_test.cpp directory_test.cpp entity_index_test.cpp nearby_players_test.cpp
    zone_players_test.cpp picker_test.cpp population_names_test.cpp zone_flags_test.cpp
    slots_test.cpp tally_test.cpp
  LINK populace_bookkeeping)
set_target_properties(owners_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 0)

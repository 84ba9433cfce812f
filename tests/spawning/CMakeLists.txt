populace_test(spawning
  SOURCES chance_step_test.cpp respawn_test.cpp rule_list_test.cpp)

populace_test(spawning
  SOURCES respawn_test.cpp rule_list_test.cpp
  LINK populace_owners populace_validation)

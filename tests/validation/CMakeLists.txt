populace_test(validation
  SOURCES commands_test.cpp definitions_test.cpp rules_test.cpp world_test.cpp)

populace_test(simulate
  SOURCES scenario_test.cpp simulated_world_test.cpp simulation_test.cpp summary_test.cpp
  LINK populace_simulate)

populace_test(simulate
  SOURCES deployment_test.cpp example_worlds_test.cpp run_memory_test.cpp scenario_player_test.cpp
          scenario_test.cpp simulated_world_test.cpp simulation_test.cpp slot_memory_test.cpp
          start_time_test.cpp statistics_test.cpp summary_test.cpp
  LINK populace_program)
target_compile_definitions(simulate_tests PRIVATE CONFIG_FOLDER="${populace_SOURCE_DIR}/config")

foreach(topic hunts scenarios seeds tables)
  populace_python_test(simulate ${topic})
endforeach()

set(simulation audit.cpp fixture.cpp client.cpp game.cpp promises.cpp simulation.cpp slot_checker.cpp
  stores.cpp)
populace_test(faults
  SOURCES ${simulation} process.cpp simulation_test.cpp
  LINK populace_service spdlog::spdlog)
# Hundreds of seeds must take seconds.
target_compile_options(faults_tests PRIVATE -O1)
set_target_properties(faults_tests PROPERTIES UNITY_BUILD_MODE GROUP)
set_source_files_properties(${simulation} PROPERTIES UNITY_GROUP simulation)

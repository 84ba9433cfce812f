populace_test(faults
  SOURCES audit.cpp client.cpp fixture.cpp flag_checker.cpp game.cpp population.cpp process.cpp
          promises.cpp rule_checker.cpp simulation.cpp simulation_test.cpp slot_checker.cpp
          slot_checker_test.cpp stores.cpp wave_checker.cpp
  LINK populace_service spdlog::spdlog)

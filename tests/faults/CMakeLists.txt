populace_test(faults
  SOURCES audit.cpp client.cpp fixture.cpp game.cpp process.cpp promises.cpp simulation.cpp
          simulation_test.cpp slot_checker.cpp stores.cpp
  LINK populace_service spdlog::spdlog)

populace_library(simulate
  SOURCES deployment.cpp event_log.cpp scenario.cpp scenario_player.cpp simulated_world.cpp simulation.cpp
          summary.cpp wording.cpp
  PUBLIC populace::populace
  PRIVATE populace_config populace_placement populace_validation populace_web fmt::fmt)

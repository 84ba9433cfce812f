populace_sources(program runtime
  deployment.cpp event_log.cpp scenario.cpp scenario_player.cpp simulated_world.cpp simulation.cpp
  start_time.cpp summary.cpp wording.cpp)

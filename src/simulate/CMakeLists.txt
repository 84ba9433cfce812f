populace_sources(program runtime
  census.cpp command_checks.cpp declarations.cpp deployment.cpp event_log.cpp expectations.cpp
  owner_tags.cpp population_table.cpp scenario.cpp scenario_notes.cpp scenario_player.cpp
  scenario_review.cpp simulation.cpp start_time.cpp step_queue.cpp summary.cpp
  summary_counts.cpp table_output.cpp wording.cpp
  hunting/hunters.cpp hunting/hunting_grounds.cpp hunting/hunts.cpp hunting/roaming.cpp)

# These run for each entity.
populace_sources(program loops event_counts.cpp simulated_world.cpp)

populace_sources(program runtime
  census.cpp command_checks.cpp declarations.cpp deployment.cpp event_log.cpp expectations.cpp
  owner_tags.cpp population_table.cpp scenario.cpp scenario_notes.cpp scenario_player.cpp
  scenario_review.cpp simulated_world.cpp simulation.cpp start_time.cpp step_queue.cpp summary.cpp
  summary_counts.cpp table_output.cpp wording.cpp
  hunting/hunters.cpp hunting/hunting_grounds.cpp hunting/hunts.cpp hunting/roaming.cpp)

# The R-tree shares no headers with the rest, and is slow unless it is optimised.
populace_sources(program point_index hunting/point_index.cpp)

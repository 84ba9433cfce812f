populace_sources(program tools
  balancing_output.cpp comparison.cpp sample_table.cpp seeds.cpp statistics.cpp)
populace_sources(program runtime parallel_runs.cpp)  # the unit that copies scenarios already

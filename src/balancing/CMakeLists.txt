populace_sources(program tools
  balancing_output.cpp comparison.cpp parallel_runs.cpp sample_table.cpp seeds.cpp statistics.cpp)

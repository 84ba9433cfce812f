populace_sources(program runtime
  balancing_output.cpp comparison.cpp parallel_runs.cpp sample_table.cpp seeds.cpp statistics.cpp)

find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)

populace_library(placement
  SOURCES area.cpp box_index.cpp judge.cpp outline.cpp polygon_sampler.cpp random.cpp terrain.cpp
  PUBLIC populace_messages
  PRIVATE fmt::fmt)
target_include_directories(populace_placement SYSTEM PRIVATE ${PCG_INCLUDE_DIR})

# Boost.Geometry is slow to compile, so it is not rebuilt with its neighbours.
set_source_files_properties(box_index.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

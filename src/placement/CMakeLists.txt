find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)

populace_sources(logic owners
  area.cpp judge.cpp random.cpp terrain.cpp)
populace_sources(logic logic box_index.cpp outline.cpp point_index.cpp polygon_sampler.cpp)
target_include_directories(populace_logic SYSTEM PRIVATE ${PCG_INCLUDE_DIR})

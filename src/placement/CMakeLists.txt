find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)

populace_sources(logic owners
  area.cpp box_index.cpp judge.cpp outline.cpp polygon_sampler.cpp random.cpp terrain.cpp)
target_include_directories(populace_logic SYSTEM PRIVATE ${PCG_INCLUDE_DIR})

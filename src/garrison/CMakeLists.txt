populace_sources(logic logic
  building_counts.cpp building_index.cpp cells.cpp close_pair.cpp dbscan.cpp force.cpp
  group_placer.cpp group_spawners.cpp job_memory.cpp job_queue.cpp job_queue_lifecycle.cpp job_queue_towns.cpp
  kind_assigner.cpp layout.cpp occupancy.cpp point_grid.cpp site.cpp spacing_index.cpp sub_zones.cpp
  town_map.cpp)

populace_library(garrison
  SOURCES
    # The pipeline's inner loop, kept in one unity batch so that it is inlined.
    building_index.cpp building_counts.cpp group_placer.cpp layout.cpp point_grid.cpp kind_assigner.cpp site.cpp
    sub_zones.cpp
    # Towns.
    cells.cpp close_pair.cpp dbscan.cpp town_map.cpp
    # The queue.
    spacing_index.cpp force.cpp group_spawners.cpp job_queue.cpp job_queue_lifecycle.cpp
    job_queue_towns.cpp occupancy.cpp
  PUBLIC populace_placement
  PRIVATE fmt::fmt)

populace_test(garrison
  SOURCES building_index_test.cpp dbscan_test.cpp job_memory_test.cpp job_queue_test.cpp layout_property_test.cpp
          layout_test.cpp occupancy_test.cpp queue_rig.cpp restart_test.cpp sub_zones_test.cpp
          towns_test.cpp)

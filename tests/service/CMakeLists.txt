set(tick_loop callbacks_test.cpp crowds_test.cpp jobs_test.cpp restart_test.cpp save_test.cpp
  spawner_service_test.cpp
  unwatched_test.cpp world_link_test.cpp)
set(with_caf rig.cpp thread_pool_test.cpp)
populace_test(service
  SOURCES ${tick_loop} ${with_caf}
  LINK populace_service spdlog::spdlog)
set_target_properties(service_tests PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(group tick_loop with_caf)
  set_source_files_properties(${${group}} PROPERTIES UNITY_GROUP ${group})
endforeach()

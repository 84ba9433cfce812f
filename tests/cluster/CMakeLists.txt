populace_test(cluster_actors
  SOURCES bypass_test.cpp channel_test.cpp checking_game.cpp configure_test.cpp faults_test.cpp
          front_test.cpp hub_test.cpp placements_test.cpp virtual_cluster.cpp
  LINK populace_actor_fixtures populace::cluster)

add_executable(cluster_game_server game_server.cpp)
populace_own_code(cluster_game_server)
target_compile_options(cluster_game_server PRIVATE -O0)
target_link_libraries(cluster_game_server PRIVATE populace::cluster)

# Real processes and a real PostgreSQL, on loopback.
foreach(topic certificates cut embedding empty_zones freeze joining kill moving rules)
  populace_python_test(cluster ${topic})
endforeach()
set_property(TEST cluster.embedding APPEND PROPERTY
  ENVIRONMENT GAME_SERVER=$<TARGET_FILE:cluster_game_server>)

# These stop nodes while others may be dialling, and expect status 0.
set_property(TEST cluster.moving APPEND PROPERTY
  ENVIRONMENT "LSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp':print_suppressions=0")

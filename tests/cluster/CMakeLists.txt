populace_test(cluster_actors
  SOURCES channel_test.cpp front_test.cpp hub_test.cpp placements_test.cpp
  LINK populace_actor_fixtures populace::cluster)

# Real processes and a real PostgreSQL, on loopback.
foreach(topic cut freeze joining kill moving)
  populace_python_test(cluster ${topic})
endforeach()

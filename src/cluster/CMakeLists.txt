find_package(OpenSSL REQUIRED GLOBAL)  # for CAF::openssl too
populace_find_caf(io openssl)

set(plain channel.cpp session_messages.cpp placements.cpp tls_files.cpp)
set(network network.cpp start_node.cpp tls_reloader.cpp)
set(node background_task.cpp front.cpp lease_renewer.cpp node.cpp periodic.cpp)
set(session hub.cpp hub_membership.cpp hosted_zones.cpp member.cpp client_proxy.cpp)

populace_library(cluster
  SOURCES ${plain} ${network} ${node} ${session}
  PUBLIC populace::populace CAF::io CAF::openssl
  PRIVATE populace_pack populace_postgres populace_validation OpenSSL::SSL fmt::fmt)

add_library(populace::cluster ALIAS populace_cluster)

set_target_properties(populace_cluster PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(group plain network node session)
  set_source_files_properties(${${group}} PROPERTIES UNITY_GROUP ${group})
endforeach()

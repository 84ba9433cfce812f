find_package(OpenSSL REQUIRED GLOBAL)  # for CAF::openssl too
populace_find_caf(io openssl)

populace_library(cluster
  PUBLIC populace::populace CAF::io CAF::openssl
  PRIVATE populace_postgres OpenSSL::SSL fmt::fmt)
populace_sources(cluster cluster
  background_task.cpp bypasses.cpp channel.cpp client_proxy.cpp endpoint.cpp front.cpp hosted_zones.cpp hub.cpp
  hub_bypasses.cpp hub_membership.cpp lease_renewer.cpp local_worlds.cpp member.cpp network.cpp node.cpp
  periodic.cpp placements.cpp session_messages.cpp start_node.cpp tls_files.cpp tls_reloader.cpp uplink.cpp)
add_library(populace::cluster ALIAS populace_cluster)

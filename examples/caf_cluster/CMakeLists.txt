cmake_minimum_required(VERSION 3.25)
project(caf_cluster LANGUAGES CXX)

if(NOT TARGET populace::cluster)
  find_package(populace REQUIRED COMPONENTS cluster)
endif()

foreach(program node world)
  add_executable(caf_cluster_${program} ${program}.cpp)
  target_link_libraries(caf_cluster_${program} PRIVATE populace::cluster)
endforeach()

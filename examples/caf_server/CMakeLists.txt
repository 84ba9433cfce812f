cmake_minimum_required(VERSION 3.25)
project(caf_server LANGUAGES CXX)

# Built on its own, the example brings populace in as a game would.
if(NOT TARGET populace::populace)
  add_subdirectory(../.. populace)
endif()

add_executable(caf_server main.cpp)
target_link_libraries(caf_server PRIVATE populace::populace)

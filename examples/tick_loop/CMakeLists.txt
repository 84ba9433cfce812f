cmake_minimum_required(VERSION 3.25)
project(tick_loop LANGUAGES CXX)

# Built on its own, the example brings populace in as a game would.
if(NOT TARGET populace::populace)
  add_subdirectory(../.. populace)
endif()

add_executable(tick_loop main.cpp)
target_link_libraries(tick_loop PRIVATE populace::populace)

cmake_minimum_required(VERSION 3.25)
project(tick_loop LANGUAGES CXX)

# Built on its own, it takes an installed populace if there is one, and else fetches the source.
if(NOT TARGET populace::populace)
  set(POPULACE_REPOSITORY ${CMAKE_CURRENT_SOURCE_DIR}/../.. CACHE STRING "A git URL or folder")
  include(FetchContent)
  FetchContent_Declare(populace GIT_REPOSITORY ${POPULACE_REPOSITORY} GIT_TAG main FIND_PACKAGE_ARGS)
  FetchContent_MakeAvailable(populace)
endif()

add_executable(tick_loop main.cpp)
target_link_libraries(tick_loop PRIVATE populace::populace)

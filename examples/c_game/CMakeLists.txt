cmake_minimum_required(VERSION 3.25)
project(c_game LANGUAGES C)

if(NOT TARGET populace::c)
  find_package(populace REQUIRED COMPONENTS c)
endif()

add_executable(c_game main.c)
target_link_libraries(c_game PRIVATE populace::c)

cmake_minimum_required(VERSION 3.25)
project(populace VERSION 0.1.0 DESCRIPTION "The population service for game servers" LANGUAGES CXX)

option(POPULACE_WORLD_FILE "Build populace::world_file" OFF)
option(POPULACE_SQLITE "Build populace::sqlite" OFF)
option(POPULACE_CLUSTER "Build populace::postgres and populace::cluster" OFF)
option(POPULACE_PROGRAM "Build the populace command, and all of the above" ${PROJECT_IS_TOP_LEVEL})
option(POPULACE_JEMALLOC "Link the command with jemalloc" ON)
option(POPULACE_INSTALL "Add the rules to install and package" ${PROJECT_IS_TOP_LEVEL})
option(POPULACE_TESTS "Build the tests and the examples" ${PROJECT_IS_TOP_LEVEL})
option(POPULACE_BENCHMARKS "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(POPULACE_WERROR "Treat warnings as errors" OFF)
option(POPULACE_SMALL_UNITS "Compile each folder by itself, for quick rebuilds" OFF)

if(POPULACE_PROGRAM OR POPULACE_TESTS OR POPULACE_BENCHMARKS)
  foreach(part PROGRAM WORLD_FILE SQLITE CLUSTER)
    set(POPULACE_${part} ON)
  endforeach()
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

# The core: populace_logic has no CAF in it, and populace_service has the actors.
populace_library(service PUBLIC populace_logic CAF::core PRIVATE fmt::fmt spdlog::spdlog)
populace_library(logic
  PUBLIC Boost::headers nlohmann_json::nlohmann_json tl::expected
  PRIVATE cctz::cctz fmt::fmt)
add_library(populace::populace ALIAS populace_service)

# Each folder depends only on those before it.
add_subdirectory(messages)
add_subdirectory(messages/pack)
add_subdirectory(src/placement)
add_subdirectory(src/rules)
add_subdirectory(src/rules/schedules)
add_subdirectory(src/rules/owners)
add_subdirectory(src/rules/validation)
add_subdirectory(src/rules/bookkeeping)
add_subdirectory(src/garrison)
add_subdirectory(src/state)
add_subdirectory(actors)
add_subdirectory(src/service)

if(POPULACE_WORLD_FILE)
  add_subdirectory(src/config)
endif()
add_subdirectory(src/store)
if(POPULACE_CLUSTER)
  add_subdirectory(src/cluster)
endif()

if(POPULACE_PROGRAM)
  populace_library(program
    PUBLIC populace::cluster populace_config
    PRIVATE populace_postgres populace_sqlite fmt::fmt spdlog::spdlog)
  add_subdirectory(src/advice)
  add_subdirectory(src/schema)
  add_subdirectory(src/import)
  add_subdirectory(src/web)
  add_subdirectory(src/simulate)
  add_subdirectory(src/balancing)
  add_subdirectory(src/http)
  add_subdirectory(src/cli)
endif()

if(POPULACE_INSTALL)
  add_subdirectory(packaging)
endif()

if(POPULACE_TESTS)
  enable_testing()
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()

if(POPULACE_BENCHMARKS)
  add_subdirectory(bench)
endif()

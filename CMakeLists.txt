cmake_minimum_required(VERSION 3.25)
project(populace VERSION 0.1.0 DESCRIPTION "The population service for game servers" LANGUAGES CXX)

option(POPULACE_PROGRAM "Build the populace command and the file readers" ${PROJECT_IS_TOP_LEVEL})
option(POPULACE_TESTS "Build the tests and the examples" ${PROJECT_IS_TOP_LEVEL})
option(POPULACE_BENCHMARKS "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(POPULACE_WERROR "Treat warnings as errors" OFF)

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

# Each folder depends only on those before it.
add_subdirectory(messages)
add_subdirectory(src/placement)
add_subdirectory(src/rules)
add_subdirectory(src/rules/validation)
add_subdirectory(src/rules/owners)
add_subdirectory(src/garrison)
add_subdirectory(src/state)
add_subdirectory(actors)
add_subdirectory(src/service)

if(POPULACE_PROGRAM OR POPULACE_TESTS)
  add_subdirectory(src/config)
  add_subdirectory(src/import)
  add_subdirectory(src/simulate)
  add_subdirectory(src/cli)
endif()

if(POPULACE_TESTS)
  enable_testing()
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()

if(POPULACE_BENCHMARKS)
  add_subdirectory(bench)
endif()

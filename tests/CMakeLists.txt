find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

# The first python3 on the path may not be the one for which the modules are installed.
function(has_test_modules result python)
  execute_process(COMMAND ${python} -c "import jsonschema, selenium"
    RESULT_VARIABLE failed ERROR_QUIET)
  if(failed)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(POPULACE_PYTHON python3 VALIDATOR has_test_modules REQUIRED)

# populace_python_test(LABEL TOPIC [MODULE...]) runs TOPIC_test.py against the program itself, and
# the other modules in the same process.
function(populace_python_test label topic)
  add_test(NAME ${label}.${topic}
    COMMAND ${POPULACE_PYTHON} -B -m unittest ${topic}_test ${ARGN}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${label}.${topic} PROPERTIES
    ENVIRONMENT "POPULACE=$<TARGET_FILE:populace_cli>;PYTHONPATH=${populace_SOURCE_DIR}/tests/http:${populace_SOURCE_DIR}/scripts"
    LABELS ${label} TIMEOUT 600)
endfunction()

# Code that is compiled as one unit, at the level that compiles fastest.
function(populace_test_code target)
  populace_own_code(${target})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${target} PRIVATE -Og)
  target_link_libraries(${target} PRIVATE populace_logic fmt::fmt GTest::gmock)
  if(NOT target STREQUAL "test_main")
    target_precompile_headers(${target} REUSE_FROM test_main)
  endif()
endfunction()

add_library(test_main OBJECT support/main.cpp)
populace_test_code(test_main)
target_precompile_headers(test_main PRIVATE support/common_headers.hpp)

# populace_test(NAME SOURCES ... [LINK targets...] [FILTER pattern]) adds the program NAME_tests.
function(populace_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FILTER" "SOURCES;LINK")
  add_executable(${name}_tests ${arg_SOURCES})
  populace_test_code(${name}_tests)
  target_link_libraries(${name}_tests PRIVATE test_main ${arg_LINK})
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST TEST_FILTER "${arg_FILTER}"
    PROPERTIES LABELS ${name} TIMEOUT 300)
endfunction()

foreach(folder messages placement rules validation owners spawning garrison state actors service faults
    config advice schema import store cluster simulate http web cli fuzz c bindings manual adopt)
  add_subdirectory(${folder})
endforeach()

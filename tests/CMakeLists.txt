find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

# populace_test(NAME SOURCES ... LINK targets...) adds the program NAME_tests.
function(populace_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
  add_executable(${name}_tests ${arg_SOURCES})
  populace_own_code(${name}_tests)
  # Optimising the tests themselves would double the time of a build.
  target_compile_options(${name}_tests PRIVATE -O0)
  target_link_libraries(${name}_tests PRIVATE ${arg_LINK} fmt::fmt GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST
    PROPERTIES LABELS ${name} TIMEOUT 300)
endfunction()

foreach(folder messages placement rules validation owners garrison state actors service faults config advice schema import store simulate http web cli)
  add_subdirectory(${folder})
endforeach()

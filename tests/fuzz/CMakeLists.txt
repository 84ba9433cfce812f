populace_library(fuzz_targets
  SOURCES targets.cpp
  PRIVATE populace_config populace_import populace_rules populace_validation)

# With the `fuzz` preset it is the fuzzer. With any other it is only compiled and checked.
if(POPULACE_FUZZ)
  add_executable(fuzzer fuzzer.cpp)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzzer OBJECT fuzzer.cpp)
endif()
populace_own_code(fuzzer)
target_link_libraries(fuzzer PRIVATE populace_fuzz_targets)

populace_test(fuzz SOURCES corpus_test.cpp LINK populace_fuzz_targets)
target_compile_definitions(fuzz_tests PRIVATE CORPUS="${CMAKE_CURRENT_SOURCE_DIR}/corpus")

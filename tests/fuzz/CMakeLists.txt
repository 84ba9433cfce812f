add_library(populace_fuzz_targets STATIC targets.cpp)
populace_test_code(populace_fuzz_targets)
target_link_libraries(populace_fuzz_targets PRIVATE populace_program)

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

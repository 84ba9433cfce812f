populace_test(advice
  SOURCES warnings_test.cpp
  LINK populace_program)
target_compile_definitions(advice_tests PRIVATE CONFIG_FOLDER="${populace_SOURCE_DIR}/config")

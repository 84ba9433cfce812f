populace_test(advice
  SOURCES rule_warnings_test.cpp warnings_test.cpp
  LINK populace_program)
target_compile_definitions(advice_tests PRIVATE CONFIG_FOLDER="${populace_SOURCE_DIR}/config")

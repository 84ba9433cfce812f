find_package(SQLiteCpp CONFIG REQUIRED)

populace_test(store
  SOURCES format_1_test.cpp sqlite_file_test.cpp store_contract_test.cpp
  LINK populace::populace populace::sqlite SQLiteCpp)
target_compile_definitions(store_tests PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

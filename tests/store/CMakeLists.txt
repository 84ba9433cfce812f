find_package(SQLiteCpp CONFIG REQUIRED)

populace_test(store
  SOURCES address_test.cpp format_1_test.cpp format_2_history.cpp format_2_test.cpp
          postgres_test.cpp sqlite_backup_test.cpp sqlite_file_test.cpp
          store_contract_test.cpp
  LINK populace::populace populace::postgres populace::sqlite SQLiteCpp
  FILTER "-Postgres*")
target_compile_definitions(store_tests PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

add_test(NAME store.postgres
  COMMAND ${populace_SOURCE_DIR}/scripts/postgres.py $<TARGET_FILE:store_tests> --gtest_filter=Postgres*)
set_tests_properties(store.postgres PROPERTIES LABELS store TIMEOUT 300)

# The program itself, with a real PostgreSQL, replica and PgBouncer on loopback.
foreach(topic backup backup_files cluster_backup failover format_3 hang pooler setup takeover)
  populace_python_test(store ${topic})
endforeach()

if(POPULACE_SQLITE)
  find_package(SQLiteCpp CONFIG REQUIRED)
  find_package(SQLite3 REQUIRED)
  find_package(ZLIB REQUIRED)

  populace_library(sqlite
    PUBLIC populace_logic
    PRIVATE SQLiteCpp SQLite::SQLite3 ZLIB::ZLIB fmt::fmt)
  populace_sources(sqlite sqlite
    backup_file.cpp scratch_database.cpp sqlite_file.cpp sqlite_restore.cpp sqlite_store.cpp)
  add_library(populace::sqlite ALIAS populace_sqlite)
endif()

if(POPULACE_CLUSTER)
  find_package(PostgreSQL 14 REQUIRED)

  populace_library(postgres PUBLIC populace_logic PRIVATE PostgreSQL::PostgreSQL fmt::fmt)
  populace_sources(postgres postgres
    postgres/address.cpp postgres/backup.cpp postgres/connection.cpp postgres/host_list.cpp
    postgres/leases.cpp postgres/rollback_detector.cpp postgres/schema.cpp postgres/store.cpp
    postgres/values.cpp)
  add_library(populace::postgres ALIAS populace_postgres)
endif()

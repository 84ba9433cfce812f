find_package(SQLiteCpp CONFIG REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)

populace_library(sqlite
  SOURCES sqlite_file.cpp sqlite_store.cpp
  PUBLIC populace_state
  PRIVATE SQLiteCpp SQLite::SQLite3 ZLIB::ZLIB fmt::fmt)

add_library(populace::sqlite ALIAS populace_sqlite)

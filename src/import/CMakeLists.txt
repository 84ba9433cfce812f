find_package(ZLIB REQUIRED)

populace_library(import
  SOURCES imported_world.cpp report.cpp source_files.cpp stable_names.cpp staged_files.cpp
          rathena/declarations.cpp rathena/import.cpp rathena/map_cache.cpp rathena/spawn_area.cpp
          rathena/spawn_line.cpp
  PUBLIC populace_messages
  PRIVATE populace_config populace_placement populace_validation fmt::fmt ZLIB::ZLIB ${STB_LIBRARY})
target_include_directories(populace_import SYSTEM PRIVATE ${STB_INCLUDE_DIR})

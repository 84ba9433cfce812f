find_package(ZLIB REQUIRED)

populace_test(import
  SOURCES imported_world_test.cpp source_errors_test.cpp modernuo/import_test.cpp
          rathena/declarations_test.cpp rathena/import_test.cpp rathena/load_list_test.cpp
          rathena/map_cache_test.cpp rathena/spawn_area_test.cpp rathena/spawn_line_test.cpp
          tibia/import_test.cpp
  LINK populace_program ZLIB::ZLIB)

populace_python_test(import azerothcore)
populace_python_test(import tiled)

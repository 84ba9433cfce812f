find_package(pugixml CONFIG REQUIRED GLOBAL)
find_package(ZLIB REQUIRED GLOBAL)

populace_sources(program tools
  imported_world.cpp json_field.cpp json_source.cpp line_index.cpp merged_kinds.cpp output_check.cpp
  report.cpp source_errors.cpp source_files.cpp source_text.cpp stable_names.cpp staged_files.cpp
  xml_file.cpp
  modernuo/import.cpp modernuo/regions.cpp modernuo/spawn_area.cpp modernuo/spawner_file.cpp
  modernuo/values.cpp
  rathena/declarations.cpp rathena/import.cpp rathena/load_list.cpp rathena/map_cache.cpp
  rathena/spawn_area.cpp rathena/spawn_line.cpp
  tibia/import.cpp tibia/set_shares.cpp tibia/spawn_file.cpp)

target_link_libraries(populace_program
  PRIVATE pugixml::pugixml ZLIB::ZLIB ${STB_LIBRARY})
target_include_directories(populace_program SYSTEM PRIVATE ${STB_INCLUDE_DIR})

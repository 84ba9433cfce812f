find_package(PkgConfig REQUIRED)
find_package(pugixml CONFIG REQUIRED GLOBAL)
find_package(ZLIB REQUIRED GLOBAL)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)

populace_sources(program tools
  imported_world.cpp json_field.cpp json_source.cpp line_index.cpp merged_kinds.cpp output_check.cpp
  report.cpp source_errors.cpp source_files.cpp source_text.cpp stable_names.cpp staged_files.cpp
  xml_file.cpp
  modernuo/import.cpp modernuo/regions.cpp modernuo/spawn_area.cpp modernuo/spawner_file.cpp
  modernuo/values.cpp
  rathena/declarations.cpp rathena/import.cpp rathena/load_list.cpp rathena/map_cache.cpp
  rathena/spawn_area.cpp rathena/spawn_line.cpp
  tibia/import.cpp tibia/set_shares.cpp tibia/spawn_file.cpp
  azerothcore/events.cpp azerothcore/import.cpp azerothcore/links.cpp azerothcore/pool_spawners.cpp
  azerothcore/pool_tree.cpp azerothcore/pruning.cpp azerothcore/spots.cpp
  tiled/collision_mask.cpp tiled/document.cpp tiled/import.cpp tiled/json_to_tmx.cpp
  tiled/map_layers.cpp tiled/map_object.cpp tiled/mapping.cpp tiled/object_area.cpp
  tiled/properties.cpp tiled/spawner_json.cpp tiled/spawner_maker.cpp tiled/tile_data.cpp
  tiled/typed_value.cpp)

# Every byte of a dump passes through these.
populace_sources(program loops
  azerothcore/database.cpp azerothcore/dump_reader.cpp azerothcore/dump_row.cpp
  azerothcore/sql_cursor.cpp azerothcore/sql_lexer.cpp azerothcore/table_reader.cpp)

target_link_libraries(populace_program
  PRIVATE pugixml::pugixml PkgConfig::zstd ZLIB::ZLIB ${STB_LIBRARY})
target_include_directories(populace_program SYSTEM PRIVATE ${STB_INCLUDE_DIR})

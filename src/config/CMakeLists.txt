find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_library(STB_LIBRARY stb REQUIRED)

populace_library(config PUBLIC populace_logic PRIVATE fmt::fmt ${STB_LIBRARY})
populace_sources(config config
  buildings_file.cpp cell_number.cpp csv_rows.cpp duration.cpp includes.cpp json_file.cpp
  mask_file.cpp preset_table.cpp presets.cpp read_file.cpp reload.cpp terrain_files.cpp
  world_file.cpp world_file_text.cpp world_part.cpp world_sources.cpp written_spawner.cpp)
target_include_directories(populace_config SYSTEM PRIVATE ${STB_INCLUDE_DIR})
add_library(populace::world_file ALIAS populace_config)

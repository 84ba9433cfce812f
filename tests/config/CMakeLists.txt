populace_test(config
  SOURCES buildings_file_test.cpp duration_test.cpp mask_file_test.cpp presets_test.cpp
          read_file_test.cpp reload_test.cpp world_file_test.cpp
  LINK populace_config ${STB_LIBRARY})
target_include_directories(config_tests SYSTEM PRIVATE ${STB_INCLUDE_DIR})

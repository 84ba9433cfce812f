find_package(ZLIB REQUIRED)

populace_test(cli
  SOURCES command_line_test.cpp progress_line_test.cpp
  LINK populace_command_line ZLIB::ZLIB)

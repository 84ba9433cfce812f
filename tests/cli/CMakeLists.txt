find_package(ZLIB REQUIRED)

populace_test(cli
  SOURCES check_test.cpp command_line_test.cpp init_test.cpp outputs_test.cpp progress_line_test.cpp
  LINK populace_program populace_sqlite ZLIB::ZLIB)

# A sanitizer's shadow memory does not fit under a cap.
if(NOT CMAKE_CXX_FLAGS_DEBUG MATCHES sanitize)
  populace_python_test(cli limits)
endif()

find_package(CLI11 CONFIG REQUIRED)

populace_library(command_line
  SOURCES check.cpp command_line.cpp ctl.cpp ctl_text.cpp import.cpp init.cpp progress_line.cpp
          serve.cpp simulate.cpp
  PUBLIC populace_messages
  PRIVATE populace_config populace_http populace_import populace_simulate populace_sqlite populace_web
          populace_advice populace_postgres populace_schema populace_validation CLI11::CLI11 fmt::fmt)

# CLI11 is slow to compile, so it is not rebuilt with its neighbours.
set_source_files_properties(command_line.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS POPULACE_VERSION="${PROJECT_VERSION}")

# Under load on the thread pool, glibc's allocator takes a third of the time.
add_library(populace_allocator INTERFACE)
if(POPULACE_JEMALLOC)
  find_library(JEMALLOC_LIBRARY jemalloc REQUIRED)
  target_link_libraries(populace_allocator INTERFACE ${JEMALLOC_LIBRARY})
endif()

add_executable(populace_cli main.cpp)
populace_own_code(populace_cli)
target_link_libraries(populace_cli PRIVATE populace_allocator populace_command_line)
set_target_properties(populace_cli PROPERTIES
  OUTPUT_NAME populace
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

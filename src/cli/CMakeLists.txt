find_package(CLI11 CONFIG REQUIRED GLOBAL)

populace_sources(program tools
  check.cpp command_line.cpp ctl.cpp ctl_backup.cpp ctl_options.cpp ctl_session.cpp ctl_text.cpp
  import.cpp init.cpp progress_line.cpp restore.cpp serve.cpp serve_options.cpp
  simulate.cpp simulate_options.cpp simulate_plan.cpp)
target_link_libraries(populace_program PRIVATE CLI11::CLI11)
target_compile_definitions(populace_program PRIVATE POPULACE_VERSION="${PROJECT_VERSION}")

# Under load on the thread pool, glibc's allocator takes a third of the time.
add_library(populace_allocator INTERFACE)
if(POPULACE_JEMALLOC)
  find_library(JEMALLOC_LIBRARY jemalloc REQUIRED)
  target_link_libraries(populace_allocator INTERFACE ${JEMALLOC_LIBRARY})
  target_sources(populace_allocator INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/jemalloc_options.cpp)
endif()

# Of the copies of an inline function, the linker keeps the first. So the optimised units go first.
add_executable(populace_cli
  $<TARGET_OBJECTS:populace_logic> $<TARGET_OBJECTS:populace_service> main.cpp)
populace_own_code(populace_cli)
target_link_libraries(populace_cli PRIVATE populace_allocator populace_program)
set_target_properties(populace_cli PROPERTIES
  OUTPUT_NAME populace
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

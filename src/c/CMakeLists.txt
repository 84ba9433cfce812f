# Of the copies of an inline function, the linker keeps the first. So the optimised units go first.
add_library(populace_c SHARED
  $<TARGET_OBJECTS:populace_logic> $<TARGET_OBJECTS:populace_service>
  arguments.cpp callbacks.cpp populace.cpp service.cpp)
add_library(populace::c ALIAS populace_c)
populace_own_code(populace_c)
set_target_properties(populace_c PROPERTIES
  OUTPUT_NAME populace
  SOVERSION 1
  DEFINE_SYMBOL POPULACE_C_EXPORTS
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  INTERFACE_COMPILE_FEATURES ""  # its users need no C++
  CXX_VISIBILITY_PRESET hidden
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(populace_c PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_definitions(populace_c PRIVATE POPULACE_VERSION="${PROJECT_VERSION}")
target_link_libraries(populace_c
  PRIVATE populace_config populace_sqlite populace_service fmt::fmt spdlog::spdlog)

if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  target_link_options(populace_c PRIVATE LINKER:--version-script=${exports})
  set_property(TARGET populace_c PROPERTY LINK_DEPENDS ${exports})
endif()

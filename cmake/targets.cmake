# Warnings, and includes from the project's root. Both are private, so users of the library see
# nothing but <populace/...>.
function(populace_own_code target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  # Each unit has to compile the headers of CAF or Boost, so few large ones take a third of the time.
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
  target_include_directories(${target} PRIVATE ${populace_SOURCE_DIR})
  # A fused multiply-add would make one seed give different points on different processors.
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -ffp-contract=off
    $<$<BOOL:${POPULACE_WERROR}>:-Werror>)
  # GCC 12 raises these falsely, on moves of std::variant and on std::string's operator+.
  target_compile_options(${target} PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized -Wno-restrict>)
  # CAF 1.x deprecates the only calls that 0.17 has too.
  if(NOT CAF_core_LIBRARY)
    target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
  endif()
endfunction()

# populace_library(NAME SOURCES ... [PUBLIC targets...] [PRIVATE targets...]) adds populace_NAME.
function(populace_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
  add_library(populace_${name} STATIC ${arg_SOURCES})
  populace_own_code(populace_${name})
  set_target_properties(populace_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(populace_${name} PRIVATE -fno-semantic-interposition)
  target_link_libraries(populace_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/include)
    target_include_directories(populace_${name} PUBLIC
      $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  endif()
endfunction()

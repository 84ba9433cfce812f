# Warnings, and includes from the project's root. Both are private, so users of the library see
# nothing but <populace/...>.
function(populace_own_code target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_include_directories(${target} PRIVATE ${populace_SOURCE_DIR})
  if(MSVC)
    return()  # the rest is spelt as GCC and Clang take it
  endif()
  # A fused multiply-add would make one seed give different points on different processors.
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -ffp-contract=off
    $<$<BOOL:${POPULACE_WERROR}>:-Werror>)
  # GCC 12 raises these falsely, on moves of std::variant and on std::string's operator+.
  target_compile_options(${target} PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized -Wno-restrict>)
  # By default GCC spends a tenth of its time collecting its own garbage. The size is in KiB.
  target_compile_options(${target} PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1500000>)
  # CAF 1.x deprecates the only calls that 0.17 has too.
  if(NOT CAF_core_LIBRARY)
    target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
  endif()
endfunction()

# An optimised build gives most units -O1, and the few that every respawn or byte passes through more.
set(populace_usual_level -O1)
set(populace_level_of_path -O3)
set(populace_level_of_owners -O3)
set(populace_level_of_loops -O2)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # These passes cost time to compile, and gain little on code that mostly follows pointers. tree-pta
  # stays, as without it GCC warns falsely of overflows in std::string.
  set(populace_skipped_at_o1
    cprop-registers dse forward-propagate if-conversion if-conversion2 inline-functions-called-once
    ipa-modref ipa-profile ipa-reference lifetime-dse move-loop-invariants shrink-wrap ssa-phiopt
    thread-jumps tree-bit-ccp tree-ch tree-dominator-opts tree-dse tree-loop-optimize tree-reassoc
    tree-sink tree-slsr)
  # These save a respawn no instructions at -O3.
  set(populace_skipped_at_o3
    crossjumping gcse gcse-after-reload ipa-cp-clone ipa-icf peel-loops predictive-commoning
    schedule-insns2 split-loops split-paths tree-loop-distribution tree-loop-vectorize
    tree-partial-pre tree-tail-merge unswitch-loops)
  foreach(pass ${populace_skipped_at_o1})
    list(APPEND populace_usual_level -fno-${pass})
    foreach(unit path owners loops)
      list(APPEND populace_level_of_${unit} -f${pass})  # a unit's options follow its library's
    endforeach()
  endforeach()
  foreach(pass ${populace_skipped_at_o3})
    list(APPEND populace_level_of_path -fno-${pass})
    list(APPEND populace_level_of_owners -fno-${pass})
  endforeach()
  list(APPEND populace_level_of_owners -Wno-stringop-overflow)  # false, in fmt
endif()

# populace_library(NAME [PUBLIC targets...] [PRIVATE targets...]) adds populace_NAME, to which
# folders add their sources.
function(populace_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
  add_library(populace_${name} STATIC)
  populace_own_code(populace_${name})
  set_target_properties(populace_${name} PROPERTIES
    POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    target_compile_options(populace_${name} PRIVATE -fno-semantic-interposition)
  endif()
  if(NOT MSVC)
    target_compile_options(populace_${name} PRIVATE "$<$<CONFIG:Release,RelWithDebInfo>:${populace_usual_level}>")
  endif()
  # GCC is slow to track each token through the macros of the field lists.
  target_compile_options(populace_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-ftrack-macro-expansion=0>)
  if(name STREQUAL "logic")
    target_precompile_headers(populace_logic PRIVATE ${populace_SOURCE_DIR}/src/common_headers.hpp)
  else()
    target_precompile_headers(populace_${name} REUSE_FROM populace_logic)
  endif()
  target_link_libraries(populace_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE} Threads::Threads)
endfunction()

# populace_sources(LIBRARY UNIT files...) adds files that are compiled as part of one unit.
#
# Most of a unit's time goes on the templates of CAF and of the large variants, which are the same
# in every file. So few large units build fastest from cold, and POPULACE_SMALL_UNITS, which makes
# one for each folder, rebuilds fastest after an edit. Units at -O3 are kept small, since GCC stops
# inlining in a large one.
function(populace_sources library unit)
  set(target populace_${library})
  get_target_property(target_folder ${target} BINARY_DIR)
  foreach(file ${ARGN})
    cmake_path(ABSOLUTE_PATH file)
    set(group ${unit})
    if(POPULACE_SMALL_UNITS)
      cmake_path(GET file PARENT_PATH folder)
      cmake_path(GET folder FILENAME folder)
      set(group ${unit}_${folder})
    endif()
    target_sources(${target} PRIVATE ${file})
    set_source_files_properties(${file} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
    # GCC crashes if such a unit uses the header that was precompiled at -O1. Without it, these units
    # are also where warnings and clang-tidy see the headers in it.
    if(populace_level_of_${unit} AND NOT MSVC AND NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
      set_source_files_properties(${target_folder}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx
        TARGET_DIRECTORY ${target} PROPERTIES
        COMPILE_OPTIONS "$<$<CONFIG:Release,RelWithDebInfo>:${populace_level_of_${unit}}>"
        SKIP_PRECOMPILE_HEADERS ON)
    endif()
  endforeach()
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/include)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  endif()
endfunction()

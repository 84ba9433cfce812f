# Adds CAF::PART for each part, unless the game has. CAF 1.x is found through its CMake package;
# Debian's 0.17 comes without one.
function(populace_find_caf)
  if(NOT TARGET CAF::core)
    find_package(CAF CONFIG QUIET GLOBAL)
  endif()
  foreach(part ${ARGN})
    if(NOT TARGET CAF::${part})
      find_path(CAF_INCLUDE_DIR caf/actor.hpp REQUIRED)
      find_library(CAF_${part}_LIBRARY caf_${part} REQUIRED)
      add_library(CAF::${part} UNKNOWN IMPORTED GLOBAL)
      set_target_properties(CAF::${part} PROPERTIES
        IMPORTED_LOCATION "${CAF_${part}_LIBRARY}"
        INTERFACE_INCLUDE_DIRECTORIES "${CAF_INCLUDE_DIR}"
        INTERFACE_LINK_LIBRARIES Threads::Threads)
    endif()
  endforeach()
endfunction()

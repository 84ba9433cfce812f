# Sets `result` to the minor version of CAF::core if that is a 0.x. Only those have a number in
# config.hpp.
function(populace_old_caf_minor result)
  set(${result} "" PARENT_SCOPE)
  get_target_property(folders CAF::core INTERFACE_INCLUDE_DIRECTORIES)
  string(REGEX REPLACE "\\$<BUILD_INTERFACE:([^>]*)>" "\\1" folders "${folders}")
  foreach(folder ${folders})
    if(EXISTS ${folder}/caf/config.hpp)
      file(STRINGS ${folder}/caf/config.hpp line REGEX "^#define CAF_VERSION ")
      if(line MATCHES " ([0-9][0-9])[0-9][0-9]$")
        set(${result} ${CMAKE_MATCH_1} PARENT_SCOPE)
      endif()
    endif()
  endforeach()
endfunction()

function(populace_import_caf part)
  find_path(CAF_INCLUDE_DIR caf/actor.hpp REQUIRED)
  find_library(CAF_${part}_LIBRARY caf_${part} REQUIRED)
  add_library(CAF::${part} UNKNOWN IMPORTED GLOBAL)
  set_target_properties(CAF::${part} PROPERTIES
    IMPORTED_LOCATION "${CAF_${part}_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${CAF_INCLUDE_DIR}"
    INTERFACE_LINK_LIBRARIES Threads::Threads)
endfunction()

# Adds CAF::PART for each part, unless the game has. CAF 1.x is found through its CMake package;
# Debian's 0.17 comes without one.
function(populace_find_caf)
  if(NOT TARGET CAF::core)
    find_package(CAF CONFIG QUIET GLOBAL)
  endif()
  if(NOT TARGET CAF::core)
    populace_import_caf(core)
  endif()
  populace_old_caf_minor(minor)
  if(minor AND NOT minor EQUAL 17)
    message(FATAL_ERROR "Found CAF 0.${minor}, but populace needs 0.17 or 1.x. "
      "Name one of those in CMAKE_PREFIX_PATH, in a new build folder. For a 0.17, also set "
      "CMAKE_DISABLE_FIND_PACKAGE_CAF=ON.")
  endif()
  foreach(part ${ARGN})
    if(NOT TARGET CAF::${part})
      if(NOT minor)
        message(FATAL_ERROR "This CAF 1.x was built without its ${part} module, which populace's cluster needs.")
      endif()
      populace_import_caf(${part})
    endif()
  endforeach()
endfunction()

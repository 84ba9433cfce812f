# Adds cctz::cctz, unless the game has. Debian's comes without a CMake package.
if(NOT TARGET cctz::cctz)
  find_path(CCTZ_INCLUDE_DIR cctz/time_zone.h REQUIRED)
  find_library(CCTZ_LIBRARY cctz REQUIRED)
  add_library(cctz::cctz UNKNOWN IMPORTED GLOBAL)
  set_target_properties(cctz::cctz PROPERTIES
    IMPORTED_LOCATION "${CCTZ_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${CCTZ_INCLUDE_DIR}")
endif()

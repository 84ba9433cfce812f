# What the core library needs. The optional parts find their own packages.
find_package(Boost 1.81 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json 3.11 CONFIG REQUIRED)
find_package(spdlog CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected CONFIG REQUIRED)

# Adds CAF::PART for each part. Debian's CAF 0.17 comes without a CMake config file.
function(populace_find_caf)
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

populace_find_caf(core)

# What the core library needs. The optional parts find their own packages.
find_package(Boost 1.81 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json 3.11 CONFIG REQUIRED)
find_package(spdlog CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected CONFIG REQUIRED)

include(${CMAKE_CURRENT_LIST_DIR}/find_cctz.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/find_caf.cmake)
populace_find_caf(core)

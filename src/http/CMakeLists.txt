find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(brotli REQUIRED IMPORTED_TARGET libbrotlidec)
pkg_check_modules(curl REQUIRED IMPORTED_TARGET libcurl)
# Its CMake package would ask for a web server, which the core has no use for.
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)

set(gateway gateway.cpp)
set(transport access.cpp acceptor.cpp client.cpp connection.cpp content_encoding.cpp exchange.cpp
  listener.cpp logging.cpp server.cpp wire_format.cpp)
set(json command_route.cpp confinement.cpp world_json.cpp)
set(routes demo_world.cpp event_streams.cpp http_service.cpp metrics.cpp reloader.cpp
  remote_world.cpp blocking_caller.cpp world_sessions.cpp)
set(page recording_gateway.cpp page_routes.cpp)

populace_library(http
  SOURCES ${gateway} ${transport} ${json} ${routes} ${page}
  PUBLIC populace::cluster populace_config populace_simulate
  PRIVATE populace_web fmt::fmt spdlog::spdlog PkgConfig::brotli PkgConfig::curl
          PkgConfig::prometheus ZLIB::ZLIB)

set_target_properties(populace_http PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(group gateway transport json routes page)
  set_source_files_properties(${${group}} PROPERTIES UNITY_GROUP ${group})
endforeach()

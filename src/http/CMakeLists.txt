find_package(PkgConfig REQUIRED)
pkg_check_modules(brotli REQUIRED IMPORTED_TARGET GLOBAL libbrotlidec)
pkg_check_modules(curl REQUIRED IMPORTED_TARGET GLOBAL libcurl)
# Its CMake package would ask for a web server, which the core has no use for.
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET GLOBAL prometheus-cpp-core)

populace_sources(program runtime
  acceptor.cpp access.cpp attach_parts.cpp backup_route.cpp blocking_caller.cpp client.cpp
  command_route.cpp confinement.cpp connection.cpp content_encoding.cpp demo_world.cpp
  event_filter.cpp event_query.cpp event_reader.cpp event_streams.cpp exchange.cpp gateway.cpp
  http_service.cpp listener.cpp logging.cpp metrics.cpp page_routes.cpp recording_gateway.cpp
  reloader.cpp remote_world.cpp server.cpp shared_event_log.cpp wire_format.cpp world_json.cpp
  world_sessions.cpp)
# With src/schema, whose templates they share.
populace_sources(program tools openapi.cpp openapi_paths.cpp)
target_link_libraries(populace_program PRIVATE PkgConfig::brotli PkgConfig::curl PkgConfig::prometheus)

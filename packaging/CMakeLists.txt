# `cmake --install` and `cpack`.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/populace)

# Each part is exported by itself, so that a game needs the packages of no part that it does not use.
# install_part(PART LIBRARIES names... HEADERS folders...)
function(install_part part)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES;HEADERS")
  list(TRANSFORM arg_LIBRARIES PREPEND populace_)
  install(TARGETS ${arg_LIBRARIES} EXPORT populace_${part}
    ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/populace
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT populace_${part} NAMESPACE populace:: DESTINATION ${package_folder})
  foreach(folder ${arg_HEADERS})
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/${folder}/include/populace TYPE INCLUDE)
  endforeach()
endfunction()

function(export_as library name)
  set_target_properties(populace_${library} PROPERTIES EXPORT_NAME ${name})
endfunction()

export_as(service populace)
install_part(core
  LIBRARIES logic service
  HEADERS messages src/state src/service)
if(POPULACE_WORLD_FILE)
  export_as(config world_file)
  install_part(world_file LIBRARIES config HEADERS src/config)
endif()
if(POPULACE_SQLITE)
  export_as(sqlite sqlite)
  install_part(sqlite LIBRARIES sqlite HEADERS src/store)
endif()
if(POPULACE_CLUSTER)
  export_as(postgres postgres)
  export_as(cluster cluster)
  install_part(cluster LIBRARIES postgres cluster HEADERS src/store src/cluster)
endif()
if(POPULACE_C)
  # scripts/run builds only the program, and that can be installed without this.
  export_as(c c)
  install(TARGETS populace_c EXPORT populace_c OPTIONAL INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(CODE "if(NOT EXISTS \"$<TARGET_FILE:populace_c>\")
    message(WARNING \"The C library is left out. To have it, first build the target populace_c.\")
  endif()")
  install(EXPORT populace_c NAMESPACE populace:: DESTINATION ${package_folder})
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/src/c/include/populace TYPE INCLUDE)

  file(RELATIVE_PATH headers_from_libraries ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(populace.pc.in populace.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/populace.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

  set(bindings ${PROJECT_SOURCE_DIR}/src/bindings)
  install(FILES ${bindings}/lua/populace.lua DESTINATION ${CMAKE_INSTALL_DATADIR}/lua/5.1)
  install(DIRECTORY ${bindings}/csharp DESTINATION ${CMAKE_INSTALL_DATADIR}/populace)
endif()

write_basic_package_version_file(populace-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES populace-config.cmake ${PROJECT_SOURCE_DIR}/cmake/find_caf.cmake
  ${PROJECT_SOURCE_DIR}/cmake/find_cctz.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/populace-config-version.cmake DESTINATION ${package_folder})

if(POPULACE_PROGRAM)
  install(TARGETS populace_cli)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/config/ DESTINATION ${CMAKE_INSTALL_DATADIR}/populace)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples TYPE DOC
    PATTERN run EXCLUDE)
  install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)
  install(FILES populace.service DESTINATION lib/systemd/system)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The populace project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)  # which also has the package run ldconfig
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# The unit reloads with the kill of procps, and schedules read their time zones from tzdata.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "procps, tzdata")
# Only a game that links the libraries needs these.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_SUGGESTS "libboost-dev (>= 1.81) | libboost1.81-dev"
  libcaf-dev libcctz-dev libexpected-dev libfmt-dev libpq-dev libspdlog-dev libsqlite3-dev
  libsqlitecpp-dev libssl-dev libstb-dev nlohmann-json3-dev zlib1g-dev)
include(CPack)

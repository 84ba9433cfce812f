find_path(LEAFLET_DIR leaflet.min.js PATHS /usr/share/javascript/leaflet REQUIRED)
find_path(CHART_JS_DIR chart.min.js PATHS /usr/share/javascript/chart.js REQUIRED)

# The scripts become one module, in this order.
set(scripts dom.js words.js unpack.js colours.js geometry.js census.js notices.js
  report_source.js live_source.js token_prompt.js freshness.js ground_cache.js
  scene.js mask_image.js map_bounds.js map_pen.js ground_painter.js area_painter.js
  entity_painter.js picking.js map_view.js map_legend.js
  chart_painter.js population_chart.js time_slider.js header.js figure_table.js
  definition_words.js zone_list.js spawner_list.js rule_lists.js other_lists.js tabs.js
  detail.js detail_lists.js controls.js address.js app.js start.js)
set(styles theme.css layout.css lists.css map.css table.css controls.css)
list(TRANSFORM scripts PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/page/)
list(TRANSFORM styles PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/page/)
list(PREPEND styles ${LEAFLET_DIR}/leaflet.css)
set(libraries ${LEAFLET_DIR}/leaflet.min.js ${CHART_JS_DIR}/chart.min.js)
set(template ${CMAKE_CURRENT_SOURCE_DIR}/page/index.html)
set(page ${CMAKE_CURRENT_BINARY_DIR}/page.html)
add_custom_command(OUTPUT ${page}
  COMMAND ${CMAKE_COMMAND} -DTEMPLATE=${template} "-DSTYLES=${styles}" "-DLIBRARIES=${libraries}"
          "-DSCRIPTS=${scripts}" -DOUTPUT=${page} -P ${CMAKE_CURRENT_SOURCE_DIR}/bundle_page.cmake
  DEPENDS bundle_page.cmake ${template} ${styles} ${libraries} ${scripts}
  VERBATIM)

populace_sources(program runtime
  ask.cpp display_info.cpp frame_recorder.cpp history.cpp live_view.cpp load_read_model.cpp
  milestones.cpp packing.cpp place_survey.cpp read_model.cpp refresh_displays.cpp report.cpp
  scenery.cpp spawner_detail.cpp spawner_states.cpp sweep.cpp views.cpp world_survey.cpp)

add_library(populace_page STATIC page.cpp ${page})
populace_own_code(populace_page)
set_source_files_properties(page.cpp PROPERTIES
  OBJECT_DEPENDS ${page}
  COMPILE_DEFINITIONS POPULACE_PAGE_FILE="${page}")
target_link_libraries(populace_program PRIVATE populace_page)

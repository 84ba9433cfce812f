find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)

populace_sources(program tools
  conditions.cpp delays.cpp flag_chains.cpp garrison_trial.cpp ground.cpp idle_caps.cpp
  ignored_content_fields.cpp ignored_fields.cpp ignored_rule_fields.cpp names.cpp near_misses.cpp
  reset_chains.cpp schedules.cpp typos.cpp warning_list.cpp warnings.cpp)
target_link_libraries(populace_program PRIVATE ${UTF8PROC_LIBRARY})
target_include_directories(populace_program SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})

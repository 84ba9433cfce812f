find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)

populace_sources(program tools
  conditions.cpp flag_chains.cpp garrison_trial.cpp ground.cpp ignored_fields.cpp near_misses.cpp
  typos.cpp warnings.cpp)
target_link_libraries(populace_program PRIVATE ${UTF8PROC_LIBRARY})
target_include_directories(populace_program SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})

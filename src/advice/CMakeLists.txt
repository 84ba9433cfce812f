find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)

populace_library(advice
  SOURCES conditions.cpp flag_chains.cpp garrison_trial.cpp ground.cpp ignored_fields.cpp
          near_misses.cpp typos.cpp warnings.cpp
  PUBLIC populace_messages
  PRIVATE populace_garrison populace_placement populace_rules fmt::fmt ${UTF8PROC_LIBRARY})
target_include_directories(populace_advice SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})

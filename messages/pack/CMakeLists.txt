find_path(MSGPUCK_INCLUDE_DIR msgpuck.h REQUIRED)

populace_library(pack
  SOURCES message_pack.cpp
  PUBLIC populace_messages)
target_include_directories(populace_pack SYSTEM PRIVATE ${MSGPUCK_INCLUDE_DIR})

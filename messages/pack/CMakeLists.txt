find_path(MSGPUCK_INCLUDE_DIR msgpuck.h REQUIRED)

populace_sources(logic owners message_pack.cpp)
populace_sources(logic logic payloads.cpp vocabulary.cpp)
target_include_directories(populace_logic SYSTEM PRIVATE ${MSGPUCK_INCLUDE_DIR})

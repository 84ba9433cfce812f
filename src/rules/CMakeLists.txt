populace_library(rules
  SOURCES boss_cycle.cpp calendar.cpp game_clock.cpp game_time.cpp schedule.cpp
  PUBLIC populace_messages
  PRIVATE fmt::fmt)

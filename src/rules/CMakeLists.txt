populace_sources(logic logic
  boss_cycle.cpp calendar.cpp flag_schedule.cpp game_clock.cpp game_time.cpp name_set.cpp
  time_windows.cpp)

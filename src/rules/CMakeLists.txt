populace_sources(logic logic
  boss_cycle.cpp calendar.cpp game_clock.cpp game_time.cpp time_windows.cpp)

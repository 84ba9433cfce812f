populace_test(rules
  SOURCES boss_cycle_test.cpp calendar_test.cpp flag_schedule_test.cpp game_clock_test.cpp
          schedule_checks_test.cpp time_windows_test.cpp
  LINK cctz::cctz)

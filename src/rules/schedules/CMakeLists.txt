populace_sources(logic logic
  calendar_windows.cpp date_text.cpp day_set.cpp periodic_windows.cpp time_zones.cpp)

populace_test(state
  SOURCES journal_test.cpp kept_events_test.cpp pack_test.cpp rows_test.cpp snapshot_test.cpp)

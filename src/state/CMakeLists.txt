populace_library(state
  SOURCES journal.cpp memory_store.cpp rows.cpp stored_state.cpp
  PUBLIC populace_bookkeeping populace_garrison
  PRIVATE populace_pack fmt::fmt)

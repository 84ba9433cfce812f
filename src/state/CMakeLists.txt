populace_library(state
  SOURCES digest.cpp issued_ids.cpp journal.cpp memory_store.cpp rows.cpp stored_state.cpp
  PUBLIC populace_bookkeeping populace_garrison
  PRIVATE populace_pack fmt::fmt)

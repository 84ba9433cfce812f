populace_sources(logic logic
  digest.cpp issued_ids.cpp journal.cpp memory_store.cpp rows.cpp stored_state.cpp)

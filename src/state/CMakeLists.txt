populace_sources(logic logic
  digest.cpp drop_jobs.cpp issued_ids.cpp journal.cpp kept_events.cpp memory_store.cpp rows.cpp
  stored_state.cpp)

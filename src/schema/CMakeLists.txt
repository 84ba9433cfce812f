populace_library(schema
  SOURCES field_notes.cpp world_schema.cpp
  PRIVATE populace_owners fmt::fmt)

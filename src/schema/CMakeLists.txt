populace_sources(program tools
  field_notes.cpp world_schema.cpp)

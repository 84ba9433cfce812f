populace_sources(program tools
  api_schemas.cpp field_notes.cpp json_schema.cpp world_schema.cpp)

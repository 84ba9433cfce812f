populace_library(messages
  SOURCES endpoint.cpp payload.cpp problems.cpp text.cpp time.cpp
          json/commands.cpp json/events.cpp json/parse.cpp json/read_names.cpp
          json/read_values.cpp json/ticket_text.cpp json/writer.cpp
  PUBLIC Boost::headers nlohmann_json::nlohmann_json tl::expected
  PRIVATE fmt::fmt)

# In units of their own, so that a game that reads and writes no JSON links none of it.
set_source_files_properties(payload.cpp problems.cpp text.cpp time.cpp
  PROPERTIES UNITY_GROUP vocabulary)
set_source_files_properties(json/parse.cpp json/read_names.cpp json/read_values.cpp
  json/ticket_text.cpp json/writer.cpp PROPERTIES UNITY_GROUP json)
set_source_files_properties(json/commands.cpp json/events.cpp PROPERTIES UNITY_GROUP json_messages)
set_target_properties(populace_messages PROPERTIES UNITY_BUILD_MODE GROUP)

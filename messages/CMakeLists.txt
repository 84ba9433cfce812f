populace_sources(logic logic
  payload.cpp problems.cpp text.cpp time.cpp)

# A unit of its own, so that a game that reads and writes no JSON links none of it.
populace_sources(logic json
  json/commands.cpp json/events.cpp json/parse.cpp json/read_names.cpp json/read_values.cpp
  json/ticket_text.cpp json/writer.cpp)

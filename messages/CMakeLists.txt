populace_library(messages
  SOURCES payload.cpp problems.cpp time.cpp
  PUBLIC Boost::headers nlohmann_json::nlohmann_json tl::expected
  PRIVATE fmt::fmt)

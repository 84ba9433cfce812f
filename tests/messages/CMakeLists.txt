populace_test(messages
  SOURCES field_lists_test.cpp text_test.cpp json/parse_test.cpp json/read_test.cpp
          json/write_test.cpp)

populace_test(http
  SOURCES queues_test.cpp server_test.cpp
  LINK populace_http)

# These run the program itself, on 127.0.0.1.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
foreach(topic commands ctl events example guards lifecycle metrics openapi page reload sigkill worlds)
  add_test(NAME serve.${topic}
    COMMAND Python3::Interpreter -B -m unittest ${topic}_test
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(serve.${topic} PROPERTIES
    ENVIRONMENT "POPULACE=$<TARGET_FILE:populace_cli>" LABELS http TIMEOUT 300)
endforeach()

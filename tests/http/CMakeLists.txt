populace_test(http
  SOURCES gateway_test.cpp queues_test.cpp server_test.cpp
  LINK populace_program)

# These run the program itself, on 127.0.0.1.
foreach(topic commands ctl events example guards lifecycle metrics openapi page reload sigkill soak worlds)
  populace_python_test(serve ${topic})
endforeach()

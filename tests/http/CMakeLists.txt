populace_test(http
  SOURCES attach_parts_test.cpp backup_route_test.cpp event_streams_test.cpp gateway_test.cpp
    metrics_test.cpp queues_test.cpp server_test.cpp
  LINK populace_program)

# These run the program itself, on 127.0.0.1.
foreach(topic commands ctl events example guards lifecycle metrics openapi openapi_traffic overload
    page read_only reload rules sigkill soak worlds)
  populace_python_test(serve ${topic})
endforeach()

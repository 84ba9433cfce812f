populace_python_test(bindings c)

# mono and luajit cannot load a library that needs a sanitizer's runtime.
string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
if(NOT "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}}" MATCHES "-fsanitize=")
  populace_python_test(bindings csharp)
  populace_python_test(bindings lua)
endif()

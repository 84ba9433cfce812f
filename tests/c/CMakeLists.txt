populace_test(c SOURCES arguments_test.cpp callbacks_test.cpp service_test.cpp LINK populace::c)

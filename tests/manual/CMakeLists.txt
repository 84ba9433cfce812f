populace_python_test(manual manual)

populace_python_test(manual manual)
populace_python_test(manual recipes)

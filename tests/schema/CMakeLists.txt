populace_python_test(schema schema)

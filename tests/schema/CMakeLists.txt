# The first python3 on the path may not be the one for which the module is installed.
function(has_jsonschema result python)
  execute_process(COMMAND ${python} -c "import jsonschema" RESULT_VARIABLE failed ERROR_QUIET)
  if(failed)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(PYTHON_WITH_JSONSCHEMA python3 VALIDATOR has_jsonschema REQUIRED)

add_test(NAME schema
  COMMAND ${PYTHON_WITH_JSONSCHEMA} -B -m unittest schema_test
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(schema PROPERTIES
  ENVIRONMENT "POPULACE=$<TARGET_FILE:populace_cli>" LABELS schema TIMEOUT 300)

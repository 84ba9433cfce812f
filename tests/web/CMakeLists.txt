populace_test(web
  SOURCES film_test.cpp history_test.cpp starvation_test.cpp sweep_test.cpp
  LINK populace_web)

find_program(SELENIUM_PYTHON python3 HINTS /usr/bin REQUIRED DOC "A Python that has Selenium")

# page_test(LABEL TOPIC) runs TOPIC_test.py against the program itself.
function(page_test label topic)
  add_test(NAME ${label}.${topic}
    COMMAND ${SELENIUM_PYTHON} -B -m unittest ${topic}_test
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${label}.${topic} PROPERTIES
    ENVIRONMENT "POPULACE=$<TARGET_FILE:populace_cli>;PYTHONPATH=${populace_SOURCE_DIR}/tests/http"
    LABELS ${label} TIMEOUT 300)
endfunction()

page_test(browser live)
page_test(browser report)
page_test(web report_command)

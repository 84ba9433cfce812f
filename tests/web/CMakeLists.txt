populace_test(web
  SOURCES frame_recorder_test.cpp history_test.cpp milestones_test.cpp read_model_test.cpp
    spawner_states_test.cpp sweep_test.cpp
  LINK populace_program)

foreach(topic cluster controls figures finding live report rules)
  populace_python_test(browser ${topic})
endforeach()
set_property(TEST browser.cluster PROPERTY
  ENVIRONMENT_MODIFICATION PYTHONPATH=path_list_append:${populace_SOURCE_DIR}/tests/cluster)
populace_python_test(web report_command)
populace_python_test(browser balancing)

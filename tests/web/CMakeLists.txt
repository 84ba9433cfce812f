populace_test(web
  SOURCES frame_recorder_test.cpp history_test.cpp milestones_test.cpp read_model_test.cpp
    spawner_states_test.cpp sweep_test.cpp
  LINK populace_program)

# Each starts one browser.
populace_python_test(browser report figures_test finding_test rules_test)
populace_python_test(browser live cluster_test controls_test)
set_property(TEST browser.live PROPERTY
  ENVIRONMENT_MODIFICATION PYTHONPATH=path_list_append:${populace_SOURCE_DIR}/tests/cluster)
populace_python_test(web report_command)
populace_python_test(browser balancing)

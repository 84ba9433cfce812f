populace_test(web
  SOURCES frame_recorder_test.cpp history_test.cpp milestones_test.cpp read_model_test.cpp
    spawner_states_test.cpp sweep_test.cpp
  LINK populace_program)

populace_python_test(browser live)
populace_python_test(browser report)
populace_python_test(browser rules)
populace_python_test(web report_command)

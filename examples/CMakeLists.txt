foreach(example caf_server saved_game tick_loop)
  add_subdirectory(${example})
  populace_own_code(${example})
  add_test(NAME examples.${example} COMMAND ${example})
  set_tests_properties(examples.${example} PROPERTIES LABELS examples TIMEOUT 120)
endforeach()

# tests/bindings runs this one, and those in C# and Lua.
add_subdirectory(c_game)
set_target_properties(c_game PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_compile_options(c_game PRIVATE -Wall -Wextra -Wpedantic $<$<BOOL:${POPULACE_WERROR}>:-Werror>)

add_subdirectory(caf_cluster)
populace_own_code(caf_cluster_node)
populace_own_code(caf_cluster_world)
add_test(NAME examples.caf_cluster
  COMMAND ${populace_SOURCE_DIR}/scripts/postgres.py python3
          ${CMAKE_CURRENT_SOURCE_DIR}/caf_cluster/demo.py $<TARGET_FILE_DIR:caf_cluster_node>)
set_tests_properties(examples.caf_cluster PROPERTIES LABELS "examples;cluster" TIMEOUT 120)

# populace_benchmark(NAME SOURCES ... LINK targets...) adds the program NAME_bench.
# measure.hpp has the timing and the printing of ratios beside their targets.
function(populace_benchmark name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
  add_executable(${name}_bench ${arg_SOURCES})
  populace_own_code(${name}_bench)
  set_target_properties(${name}_bench PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(${name}_bench PRIVATE populace_allocator ${arg_LINK} fmt::fmt)
endfunction()

populace_benchmark(backlog SOURCES backlog.cpp LINK populace::populace populace::sqlite)
populace_benchmark(garrison SOURCES garrison.cpp garrison_scene.cpp LINK populace_logic)
populace_benchmark(living_world SOURCES living_world.cpp LINK populace::populace)
populace_benchmark(rules SOURCES rules.cpp LINK populace::populace)
populace_benchmark(storage SOURCES storage.cpp LINK populace::populace populace::sqlite)
populace_benchmark(c_interface SOURCES c_interface.cpp LINK populace::c populace::populace populace::world_file)
populace_benchmark(cluster SOURCES cluster.cpp cluster_rig.cpp LINK populace::cluster populace::postgres)
populace_benchmark(speed
  SOURCES speed.cpp speed_baselines.cpp speed_real.cpp speed_virtual.cpp
  LINK populace_program)

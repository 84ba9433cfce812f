add_executable(saved_game main.cpp)
target_link_libraries(saved_game PRIVATE populace::populace)

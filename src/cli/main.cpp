#include <iostream>
#include <unistd.h>

#include "src/cli/command_line.hpp"

int main(int argc, char** argv) {
  const populace::Console console{
      .out = std::cout, .err = std::cerr, .err_is_terminal = isatty(STDERR_FILENO) == 1};
  return static_cast<int>(populace::run_command_line({argv + 1, argv + argc}, console));
}

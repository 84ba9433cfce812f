#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <new>
#include <unistd.h>

#include "src/cli/command_line.hpp"

int main(int argc, char** argv) {
  // Restarting the actor that happened to ask would not help, and what is committed is safe.
  std::set_new_handler([] {
    std::fputs("populace: out of memory\n", stderr);
    std::_Exit(EXIT_FAILURE);
  });
  const populace::Console console{.out = std::cout,
                                  .err = std::cerr,
                                  .err_is_terminal = isatty(STDERR_FILENO) == 1,
                                  .out_path = "/dev/stdout"};
  return static_cast<int>(populace::run_command_line({argv + 1, argv + argc}, console));
}

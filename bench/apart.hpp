#pragma once

#include <array>
#include <cstdlib>
#include <stdexcept>
#include <sys/resource.h>
#include <sys/wait.h>
#include <type_traits>
#include <unistd.h>

namespace populace::bench {

/// The most memory that this process has held.
inline double peak_megabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

/// Runs a task in a process of its own, so that no run inherits another's heap.
template <class Task, class Result = std::invoke_result_t<Task>>
  requires std::is_trivially_copyable_v<Result>
Result apart(Task task) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) {
    throw std::runtime_error{"cannot make a pipe"};
  }
  const pid_t child = fork();
  if (child == 0) {
    const Result result = task();
    std::_Exit(write(ends[1], &result, sizeof result) == sizeof result ? 0 : 1);
  }
  close(ends[1]);
  Result result{};
  const auto bytes = read(ends[0], &result, sizeof result);
  close(ends[0]);
  waitpid(child, nullptr, 0);
  if (bytes != sizeof result) {
    throw std::runtime_error{"a run has failed"};
  }
  return result;
}

}  // namespace populace::bench

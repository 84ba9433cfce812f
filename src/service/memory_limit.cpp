#include "src/service/memory_limit.hpp"

#include <fstream>
#include <string>

#ifdef __unix__
#include <sys/resource.h>
#include <unistd.h>
#endif

#include "src/garrison/job_memory.hpp"

namespace populace {
namespace {

void lower_to(std::optional<std::int64_t>& least, std::int64_t limit) {
  if (limit > 0 && (!least || limit < *least)) {
    least = limit;
  }
}

/// A file that is missing, or says "max", sets no limit.
void lower_to_file(std::optional<std::int64_t>& least, const std::filesystem::path& file) {
  if (std::int64_t limit = 0; std::ifstream{file} >> limit) {
    lower_to(least, limit);
  }
}

}  // namespace

std::optional<std::int64_t> cgroup_memory_limit(const std::filesystem::path& root) {
  std::optional<std::int64_t> least;
  std::ifstream groups{root / "proc/self/cgroup"};
  for (std::string line; std::getline(groups, line);) {
    // "0::/path" in version 2, and "N:memory:/path" in version 1.
    const bool unified = line.starts_with("0::/");
    if (!unified && line.find(":memory:/") == std::string::npos) {
      continue;
    }
    const auto* file = unified ? "memory.max" : "memory.limit_in_bytes";
    auto folder = root / (unified ? "sys/fs/cgroup" : "sys/fs/cgroup/memory");
    lower_to_file(least, folder / file);
    for (const auto& part : std::filesystem::path{line.substr(line.find('/'))}.relative_path()) {
      folder /= part;
      lower_to_file(least, folder / file);
    }
  }
  return least;
}

std::optional<std::int64_t> usable_megabytes() {
  std::optional<std::int64_t> bytes;
#ifdef __unix__
  auto memory = cgroup_memory_limit();
  lower_to(memory, std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE));
  lower_to(bytes, memory.value_or(0) / 4 * 3);
  // An allocator maps much more than it has in use.
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
      lower_to(bytes, static_cast<std::int64_t>(limit.rlim_cur / 2));
    }
  }
#endif
  return bytes ? std::optional{*bytes / megabyte} : std::nullopt;
}

}  // namespace populace

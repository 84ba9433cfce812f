#include "src/config/json_file.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "src/config/read_file.hpp"

namespace populace {

Expected<Json> read_json_file(const std::filesystem::path& file) {
  const auto text = read_file(file);
  if (!text) {
    return tl::unexpected{text.error()};
  }
  auto json = parse_json(*text);
  if (!json) {
    return tl::unexpected{to_error(file, {json.error()})};
  }
  return std::move(*json);
}

Error to_error(const std::filesystem::path& file, const Problems& problems) {
  const auto label = file_label(file);
  auto in_file = problems;
  for (auto& problem : in_file) {
    problem.path = problem.path.empty() ? label : label + ": " + problem.path;
  }
  return to_error(in_file);
}

}  // namespace populace

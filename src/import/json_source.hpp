#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "messages/json/parse.hpp"
#include "src/import/source_errors.hpp"

namespace populace {

/// A JSON file that knows the line of each value, and reports faults as "FILE:LINE: CAUSE".
class JsonSource {
 public:
  /// A file that cannot be read or parsed is reported, and then has no items.
  JsonSource(const std::filesystem::path& file, SourceErrors& errors);
  JsonSource(const std::filesystem::path& file, const std::optional<std::string>& text,
             SourceErrors& errors);

  /// The object that the file must be, or null. `expected` is as in "a map".
  const Json* object(std::string_view expected);

  /// Those of the list that the file must be. `expected` is as in "a list of spawners".
  std::span<const Json> items(std::string_view expected);

  /// Reports a fault on the line of `value`. A field gets one at most.
  void fail(const Json& value, std::string_view path, std::string_view cause);

  /// Reports "must be EXPECTED, but is ...".
  void refuse(const Json& value, std::string_view path, std::string_view expected);

  /// "FILE:LINE".
  [[nodiscard]] std::string where(const Json& value) const;
  [[nodiscard]] std::size_t line_of(const Json& value) const;

 private:
  void fail_to_parse(const Problem& problem);
  void number_lines(const Json& value, std::span<const std::size_t> lines);

  std::string label_;
  SourceErrors* errors_;
  std::shared_ptr<const Json> root_;
  std::vector<std::pair<const Json*, std::size_t>> lines_;  ///< sorted
  std::set<std::pair<const Json*, std::string>> failed_;
};

}  // namespace populace

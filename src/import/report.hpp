#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace populace {

/// Counts what an importer approximated or skipped.
class ImportReport {
 public:
  /// `what` follows its count, as in "spawners moved". `where` is kept for the first of each.
  void count(std::string_view what, std::string_view where);

  /// A line for each thing counted.
  [[nodiscard]] std::string text() const;

 private:
  struct Entry {
    std::int64_t total = 0;
    std::string first{};
  };

  std::map<std::string, Entry> entries_;
};

}  // namespace populace

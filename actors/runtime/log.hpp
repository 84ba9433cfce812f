#pragma once

#include <memory>
#include <string_view>

namespace spdlog {
class logger;
}  // namespace spdlog

namespace populace {

/// The host's logger, behind a header that is quick to compile.
class Log {
 public:
  /// Without a logger, warnings and errors go to standard error.
  explicit Log(std::shared_ptr<spdlog::logger> logger = {});

  void info(std::string_view message) const;
  void warn(std::string_view message) const;
  void error(std::string_view message) const;

 private:
  std::shared_ptr<spdlog::logger> logger_;
};

}  // namespace populace

#include "actors/runtime/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <utility>

namespace populace {

Log::Log(std::shared_ptr<spdlog::logger> logger) : logger_{std::move(logger)} {
  if (!logger_) {
    logger_ = std::make_shared<spdlog::logger>("populace",
                                               std::make_shared<spdlog::sinks::stderr_sink_mt>());
    logger_->set_level(spdlog::level::warn);
  }
}

void Log::info(std::string_view message) const { logger_->info(message); }
void Log::warn(std::string_view message) const { logger_->warn(message); }
void Log::error(std::string_view message) const { logger_->error(message); }

}  // namespace populace

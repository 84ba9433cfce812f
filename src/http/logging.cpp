#include "src/http/logging.hpp"

#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <cctz/time_zone.h>
#include <populace/ids.hpp>
#include <spdlog/logger.h>
#include <spdlog/sinks/ostream_sink.h>

#include "messages/json/writer.hpp"
#include "messages/text.hpp"

namespace populace {
namespace {

class LineFormatter final : public spdlog::formatter {
 public:
  explicit LineFormatter(LogFormat format) : format_{format} {}

  void format(const spdlog::details::log_msg& entry, spdlog::memory_buf_t& into) override {
    const auto time = cctz::format("%Y-%m-%dT%H:%M:%E3SZ", entry.time, cctz::utc_time_zone());
    const auto level = fmt::to_string(spdlog::level::to_string_view(entry.level));
    const auto message = fmt::to_string(entry.payload);
    const auto line = format_ == LogFormat::json
                          ? as_json(time, level, message)
                          : fmt::format("{} {:7} {}", time, level,
                                        printable(boost::replace_all_copy(message, "\n", " | ")));
    into.append(line);
    into.push_back('\n');
  }

  [[nodiscard]] std::unique_ptr<formatter> clone() const override {
    return std::make_unique<LineFormatter>(format_);
  }

 private:
  static std::string as_json(std::string_view time, std::string_view level,
                             std::string_view message) {
    std::string line;
    JsonWriter out{line};
    out.open('{');
    out.field("time");
    out.string(time);
    out.field("level");
    out.string(level);
    out.field("message");
    out.string(message);
    out.close('}');
    return line;
  }

  LogFormat format_;
};

}  // namespace

std::shared_ptr<spdlog::logger> make_logger(std::ostream& out, LogFormat format, LogLevel level) {
  constexpr std::array levels{spdlog::level::info, spdlog::level::warn, spdlog::level::err,
                              spdlog::level::off};
  auto logger = std::make_shared<spdlog::logger>(
      "populace", std::make_shared<spdlog::sinks::ostream_sink_mt>(out, true));
  logger->set_formatter(std::make_unique<LineFormatter>(format));
  logger->set_level(levels.at(number(level)));
  return logger;
}

}  // namespace populace

#include "src/import/json_source.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <sstream>

#include "messages/json/read_parts.hpp"
#include "src/config/read_file.hpp"
#include "src/import/line_index.hpp"
#include "src/import/source_files.hpp"

namespace populace {
namespace {

/// Takes nlohmann's SAX calls, and notes the line on which each value begins.
class ValueLines {
 public:
  explicit ValueLines(const std::string& text) : index_{text}, size_{text.size()}, stream_{text} {}

  /// In the order of the text.
  std::vector<std::size_t> find() && {
    Json::sax_parse(stream_, this, Json::input_format_t::json, /*strict=*/true,
                    /*ignore_comments=*/true);
    return std::move(lines_);
  }

  bool null() { return note(); }
  bool boolean(bool /*value*/) { return note(); }
  bool number_integer(Json::number_integer_t /*value*/) { return note(); }
  bool number_unsigned(Json::number_unsigned_t /*value*/) { return note(); }
  bool number_float(double /*value*/, const std::string& /*text*/) { return note(); }
  bool string(const std::string& /*value*/) { return note(); }
  bool binary(const Json::binary_t& /*value*/) { return note(); }
  bool start_array(std::size_t /*size*/) { return note(); }
  bool start_object(std::size_t /*size*/) { return note(); }
  static bool key(const std::string& /*name*/) { return true; }
  static bool end_array() { return true; }
  static bool end_object() { return true; }
  static bool parse_error(std::size_t, const std::string&, const Json::exception&) { return false; }

 private:
  bool note() {
    const auto unread = std::max<std::streamsize>(stream_.rdbuf()->in_avail(), 0);
    lines_.push_back(index_.line_at(size_ - unread - 1));
    return true;
  }

  LineIndex index_;
  std::size_t size_;
  std::istringstream stream_;
  std::vector<std::size_t> lines_;
};

}  // namespace

JsonSource::JsonSource(const std::filesystem::path& file, SourceErrors& errors)
    : JsonSource{file, read_source(file, errors), errors} {}

JsonSource::JsonSource(const std::filesystem::path& file, const std::optional<std::string>& text,
                       SourceErrors& errors)
    : label_{file_label(file)}, errors_{&errors} {
  if (!text) {
    return;
  }
  auto parsed = parse_json(*text);
  if (!parsed) {
    fail_to_parse(parsed.error());
    return;
  }
  root_ = std::make_shared<const Json>(std::move(*parsed));
  number_lines(*root_, ValueLines{*text}.find());
  std::ranges::sort(lines_, {}, &decltype(lines_)::value_type::first);
}

void JsonSource::fail_to_parse(const Problem& problem) {
  constexpr std::string_view line = "line ";
  const auto& cause = problem.cause;
  if (const auto comma = cause.find(", "); cause.starts_with(line)) {
    const auto place = fmt::format("{}:{}", label_, cause.substr(line.size(), comma - line.size()));
    errors_->add(place, cause.substr(comma + 2));
  } else {
    errors_->add(label_, to_error({problem}).message);
  }
}

// The tree keeps the text's order and its repeated keys, so a walk meets the values in that order.
void JsonSource::number_lines(const Json& value, std::span<const std::size_t> lines) {
  lines_.emplace_back(&value, lines[lines_.size()]);
  if (value.is_structured()) {
    for (const auto& inner : value) {
      number_lines(inner, lines);
    }
  }
}

const Json* JsonSource::object(std::string_view expected) {
  if (root_ && !root_->is_object()) {
    refuse(*root_, {}, expected);
    return nullptr;
  }
  return root_.get();
}

std::span<const Json> JsonSource::items(std::string_view expected) {
  if (root_ && root_->is_array()) {
    return root_->get_ref<const Json::array_t&>();
  }
  if (root_) {
    refuse(*root_, {}, expected);
  }
  return {};
}

void JsonSource::fail(const Json& value, std::string_view path, std::string_view cause) {
  if (!errors_->full() && failed_.emplace(&value, path).second) {
    errors_->add(where(value), fmt::format("{}{}{}", path, path.empty() ? "" : ": ", cause));
  }
}

void JsonSource::refuse(const Json& value, std::string_view path, std::string_view expected) {
  Problems mismatch;
  report_mismatch(value, expected, FieldPath{}, mismatch);
  fail(value, path, mismatch.front().cause);
}

std::string JsonSource::where(const Json& value) const {
  return fmt::format("{}:{}", label_, line_of(value));
}

std::size_t JsonSource::line_of(const Json& value) const {
  return std::ranges::lower_bound(lines_, &value, {}, &decltype(lines_)::value_type::first)->second;
}

}  // namespace populace

#include "src/import/json_source.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "messages/json/read_parts.hpp"
#include "src/config/read_file.hpp"
#include "src/import/line_index.hpp"
#include "src/import/source_files.hpp"

namespace populace {

JsonSource::JsonSource(const std::filesystem::path& file, SourceErrors& errors)
    : JsonSource{file, read_source(file, errors), errors} {}

JsonSource::JsonSource(const std::filesystem::path& file, const std::optional<std::string>& text,
                       SourceErrors& errors)
    : label_{file_label(file)}, errors_{&errors} {
  if (!text) {
    return;
  }
  std::vector<std::size_t> lines;
  auto parsed = parse_json(*text, {.offsets = &lines});
  if (!parsed) {
    fail_to_parse(parsed.error());
    return;
  }
  root_ = std::make_shared<const Json>(std::move(*parsed));
  const LineIndex index{*text};
  std::ranges::transform(lines, lines.begin(), [&](auto offset) { return index.line_at(offset); });
  number_lines(*root_, lines);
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

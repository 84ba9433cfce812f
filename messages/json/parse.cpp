#include "messages/json/parse.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <iterator>
#include <nlohmann/json.hpp>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

#include "messages/text.hpp"

namespace populace {
namespace {

constexpr std::string_view json_spaces = " \t\r\n";

/// "line 3, column 14: CAUSE". Columns count characters, as editors do.
Problem problem_at(std::string_view text, std::size_t offset, std::string_view cause) {
  std::size_t line = 1;
  std::size_t column = 1;
  for (std::size_t at = 0; at < std::min(offset, text.size()); ++at) {
    if (text[at] == '\n' || (text[at] == '\r' && !text.substr(at).starts_with("\r\n"))) {
      ++line;
      column = 1;
    } else if ((static_cast<unsigned char>(text[at]) & 0xC0U) != 0x80U) {
      ++column;
    }
  }
  return {.cause = fmt::format("line {}, column {}: {}", line, column, cause)};
}

/// Names the stray characters that come with text pasted from a chat or a word processor.
std::string_view literal_advice(std::string_view rest) {
  if (rest.starts_with("```")) {
    return "this is a Markdown code fence; remove it";
  }
  if (rest.starts_with("\u00A0")) {
    return "this is a no-break space; use plain spaces";
  }
  return "text needs plain double quotes, and numbers must be finite";
}

/// The library's own words, without its position and its copy of the input.
std::string library_cause(std::string_view message, std::string_view token) {
  const auto dash = message.find(" - ");
  std::string cause{message.substr(dash == std::string_view::npos ? 0 : dash + 3)};
  const auto copy = fmt::format("; last read: '{}'", token);
  if (const auto found = cause.find("; last read: '"); found != std::string::npos) {
    cause.erase(found, copy.size());
  }
  return printable(cause);
}

Problem syntax_problem(std::string_view text, std::size_t offset, std::string_view token,
                       const Json::exception& error) {
  constexpr int number_overflow = 406;
  if (error.id == number_overflow) {
    return problem_at(text, offset, fmt::format("the number {} is too large", quote(token)));
  }
  const auto cause = library_cause(error.what(), token);
  if (cause.find("ill-formed UTF-8") != std::string::npos) {
    return problem_at(text, offset, "this is not valid UTF-8; save the file as UTF-8");
  }
  if (cause.starts_with("unexpected ']'") || cause.starts_with("unexpected '}'")) {
    const auto last = text.substr(0, offset).find_last_not_of(json_spaces);
    if (last != std::string_view::npos && text[last] == ',') {
      return problem_at(text, last, "JSON allows no trailing comma; remove it");
    }
  }
  if (cause.starts_with("invalid literal")) {
    const auto rest = text.substr(std::min(offset, text.size()));
    return problem_at(text, offset, fmt::format("{}; {}", cause, literal_advice(rest)));
  }
  return problem_at(text, offset, cause);
}

/// Takes nlohmann's SAX calls. Its own builder drops repeated keys and knows no limit on depth.
class TreeBuilder {
 public:
  /// `origin` is where offsets count from.
  TreeBuilder(std::string_view text, const char* origin, const ParseOptions& options)
      : text_{text}, origin_{origin}, options_{options} {}

  tl::expected<Json, Problem> build() && {
    // SAX calls carry no position, so it is noted as the parser reads.
    const auto bytes = text_ | std::views::transform([this](const char& byte) {
                         last_read_ = &byte;
                         return byte;
                       });
    if (!Json::sax_parse(bytes.begin(), bytes.end(), this, Json::input_format_t::json,
                         /*strict=*/true, /*ignore_comments=*/true)) {
      return tl::unexpected{std::move(problem_)};
    }
    return std::move(values_.back());
  }

  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(Json::number_integer_t value) { return add(value); }
  bool number_unsigned(Json::number_unsigned_t value) { return add(value); }
  bool number_float(double value, const std::string& /*text*/) { return add(value); }
  bool string(const std::string& value) { return add(value); }
  static bool binary(const Json::binary_t& /*value*/) { return false; }
  bool start_array(std::size_t /*size*/) { return descend(); }
  bool start_object(std::size_t /*size*/) { return descend(); }

  bool key(const std::string& name) {
    keys_.push_back(name);
    return true;
  }

  bool end_array() {
    const auto first = values_.begin() + open_.back().values;
    return ascend(Json::array_t(std::move_iterator{first}, std::move_iterator{values_.end()}));
  }

  bool end_object() {
    const auto [first_value, first_key] = open_.back();
    const auto size = std::ssize(keys_) - first_key;
    Json::object_t members;
    members.reserve(size);  // growing would copy whole subtrees, since the keys are const
    for (std::ptrdiff_t i = 0; i < size; ++i) {
      members.emplace_back(std::move(keys_[first_key + i]), std::move(values_[first_value + i]));
    }
    return ascend(std::move(members));
  }

  bool parse_error(std::size_t bytes_read, const std::string& token, const Json::exception& error) {
    problem_ = syntax_problem(text_, std::max<std::size_t>(bytes_read, 1) - 1, token, error);
    return false;
  }

 private:
  /// Where the contents of an unfinished list or object begin on the stacks.
  struct Open {
    std::ptrdiff_t values = 0;
    std::ptrdiff_t keys = 0;
  };

  void note_offset() const {
    if (options_.offsets != nullptr) {
      options_.offsets->push_back(last_read_ - origin_);
    }
  }

  bool add(Json value) {
    note_offset();
    values_.push_back(std::move(value));
    return true;
  }

  bool descend() {
    note_offset();
    if (open_.size() == options_.most_depth) {
      problem_ = {.path = outer_path(FieldPath{}, 0),
                  .cause = fmt::format("is nested deeper than the limit of {} levels",
                                       options_.most_depth)};
      return false;
    }
    open_.push_back({.values = std::ssize(values_), .keys = std::ssize(keys_)});
    return true;
  }

  bool ascend(Json finished) {
    values_.erase(values_.begin() + open_.back().values, values_.end());
    keys_.resize(open_.back().keys);
    open_.pop_back();
    values_.push_back(std::move(finished));
    return true;
  }

  /// The first few steps toward the value being read.
  [[nodiscard]] std::string outer_path(const FieldPath& path, std::size_t level) const {
    constexpr std::size_t steps = 6;
    if (level == steps) {
      return path.text();
    }
    const auto outer = open_[level];
    const auto inner = open_[level + 1];
    return outer_path(
        inner.keys > outer.keys ? path / keys_[inner.keys - 1] : path[inner.values - outer.values],
        level + 1);
  }

  std::string_view text_;
  const char* origin_;
  const char* last_read_ = nullptr;
  ParseOptions options_;
  std::vector<Json> values_;
  std::vector<std::string> keys_;
  std::vector<Open> open_;
  Problem problem_;
};

}  // namespace

tl::expected<Json, Problem> parse_json(std::string_view text, const ParseOptions& options) {
  if (text.size() > options.most_bytes) {
    return tl::unexpected{Problem{
        .cause = fmt::format("is larger than the limit of {} MiB", options.most_bytes >> 20U)}};
  }
  const auto* origin = text.data();
  text = without_byte_order_mark(text);
  // The parser would take a zero byte for the end, and lose what follows.
  if (const auto zero = text.find('\0'); zero != std::string_view::npos) {
    return tl::unexpected{
        problem_at(text, zero, "a zero byte; if the file is UTF-16, save it as UTF-8")};
  }
  if (text.find_first_not_of(json_spaces) == std::string_view::npos) {
    return tl::unexpected{problem_at(text, 0, "is empty, but must hold JSON")};
  }
  return TreeBuilder{text, origin, options}.build();
}

}  // namespace populace

#include "messages/json/writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>

#include "messages/json/ticket_text.hpp"

namespace populace {
namespace {

template <class Number, class... Format>
void append_digits(std::string& out, Number value, Format... format) {
  std::array<char, 32> digits{};
  const auto written =
      std::to_chars(digits.data(), digits.data() + digits.size(), value, format...);
  out.append(digits.data(), written.ptr - digits.data());
}

bool needs_escaping(std::string_view text) {
  return std::ranges::any_of(
      text, [](unsigned char c) { return c < ' ' || c > '~' || c == '"' || c == '\\'; });
}

void append_dump(std::string& out, const nlohmann::json& value) {
  out += value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

void JsonWriter::separate() {
  if (comma_due_) {
    out_ += ',';
    if (omit_ == Omit::defaults) {
      out_ += ' ';
    }
  }
  comma_due_ = true;
}

void JsonWriter::colon() {
  out_ += ':';
  if (omit_ == Omit::defaults) {
    out_ += ' ';
  }
  comma_due_ = false;
}

void JsonWriter::open(char bracket) {
  separate();
  out_ += bracket;
  comma_due_ = false;
}

void JsonWriter::close(char bracket) {
  out_ += bracket;
  comma_due_ = true;
}

void JsonWriter::field(std::string_view name) {
  separate();
  out_ += '"';
  out_ += name;
  out_ += '"';
  colon();
}

void JsonWriter::key(std::string_view text) {
  string(text);
  colon();
}

void JsonWriter::null() {
  separate();
  out_ += "null";
}

void JsonWriter::boolean(bool value) {
  separate();
  out_ += value ? "true" : "false";
}

void JsonWriter::integer(std::int64_t value) {
  separate();
  append_digits(out_, value);
}

void JsonWriter::natural(std::uint64_t value) {
  separate();
  append_digits(out_, value);
}

void JsonWriter::real(double value) {
  if (!std::isfinite(value)) {
    null();
    return;
  }
  separate();
  // Left to itself, to_chars writes 100000 as 1e+05.
  const bool everyday = value == 0 || (std::abs(value) >= 1e-4 && std::abs(value) < 1e15);
  append_digits(out_, value, everyday ? std::chars_format::fixed : std::chars_format::scientific);
}

void JsonWriter::string(std::string_view text) {
  separate();
  if (needs_escaping(text)) {
    append_dump(out_, text);
    return;
  }
  out_ += '"';
  out_ += text;
  out_ += '"';
}

void JsonWriter::time(Time value) { real(to_seconds(value.time_since_epoch())); }

void JsonWriter::ticket(const Ticket& value) { string(format_ticket(value)); }

void JsonWriter::payload(const Payload& value) {
  separate();
  append_dump(out_, value.json());
}

}  // namespace populace

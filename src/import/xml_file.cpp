#include "src/import/xml_file.hpp"

#include <algorithm>
#include <charconv>
#include <fmt/format.h>
#include <utility>

#include "messages/text.hpp"
#include "src/config/read_file.hpp"
#include "src/import/source_text.hpp"

namespace populace {
namespace {

std::string_view attribute_text(pugi::xml_node element, std::string_view name) {
  return trimmed(
      element.find_attribute([&](pugi::xml_attribute own) { return same_name(own.name(), name); })
          .value());
}

/// The parser's offsets are those of the text as UTF-8, where Latin-1's upper half takes two bytes.
LineIndex index_latin1(std::string_view text) {
  std::string widened;
  for (const char byte : text) {
    widened.append(static_cast<unsigned char>(byte) < 0x80U ? 1 : 2, byte);
  }
  return LineIndex{widened};
}

}  // namespace

bool is_called(pugi::xml_node element, std::string_view name) {
  return same_name(element.name(), name);
}

XmlFile::XmlFile(const std::filesystem::path& file, const std::optional<std::string>& text,
                 SourceErrors& errors, ImportReport& notes)
    : label_{file_label(file)}, errors_{&errors}, notes_{&notes} {
  if (!text) {
    return;
  }
  if (const auto zero = text->find('\0'); zero != std::string::npos) {
    lines_ = LineIndex{*text};
    errors.add(where(static_cast<std::ptrdiff_t>(zero)), zero_byte_cause);
  } else {
    parse(*text);
  }
}

XmlFile::XmlFile(const std::filesystem::path& file, pugi::xml_document converted,
                 SourceErrors& errors, ImportReport& notes)
    : label_{file_label(file)}, errors_{&errors}, notes_{&notes}, document_{std::move(converted)} {}

void XmlFile::parse(std::string_view source) {
  // As a fragment, so that text outside the root is seen and not dropped.
  const auto parsed =
      document_.load_buffer(source.data(), source.size(),
                            pugi::parse_default | pugi::parse_fragment | pugi::parse_trim_pcdata);
  lines_ = parsed.encoding == pugi::encoding_latin1 ? index_latin1(source) : LineIndex{source};
  if (parsed.status != pugi::status_ok) {
    errors_->add(where(parsed.offset),
                 fmt::format("is not well-formed XML: {}", parsed.description()));
    document_.reset();
  } else if (document_.first_child().empty()) {
    errors_->add(where(0), "is empty, but must hold XML");
  }
}

std::vector<pugi::xml_node> XmlFile::elements_in(pugi::xml_node parent) {
  std::vector<pugi::xml_node> elements;
  for (const auto node : parent.children()) {
    if (node.type() == pugi::node_element) {
      elements.push_back(node);
    } else {
      fail(node, fmt::format("the text {} is not an element", quote(node.value())));
    }
  }
  return elements;
}

std::vector<pugi::xml_node> XmlFile::roots() { return elements_in(document_.root()); }

std::vector<pugi::xml_node> XmlFile::children(pugi::xml_node parent, Names expected) {
  std::vector<pugi::xml_node> found;
  for (const auto element : elements_in(parent)) {
    if (std::ranges::any_of(expected, [&](auto name) { return is_called(element, name); })) {
      found.push_back(element);
    } else {
      fail(element, fmt::format("the element {} must be <{}> here", quote(element.name()),
                                fmt::join(expected, "> or <")));
    }
  }
  return found;
}

void XmlFile::check_attributes(pugi::xml_node element, Names known) {
  std::vector<int> uses(known.size());
  for (const auto attribute : element.attributes()) {
    const auto* name =
        std::ranges::find_if(known, [&](auto own) { return same_name(attribute.name(), own); });
    if (name == known.end()) {
      notes_->count("unknown attributes ignored",
                    fmt::format("{}: {}", where(element), quote(attribute.name())));
    } else if (++uses[name - known.begin()] == 2) {
      fail(element, fmt::format("{} is given twice", *name));
    }
  }
}

std::optional<std::int64_t> XmlFile::number(pugi::xml_node element, std::string_view name,
                                            NumberRange range) {
  const auto text = attribute_text(element, name);
  if (text.empty()) {
    return std::nullopt;
  }
  const auto digits = text.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
  std::int64_t value = 0;
  const auto [rest, error] = std::from_chars(digits.begin(), digits.end(), value);
  if (error == std::errc{} && rest == digits.end() && range.least <= value && value <= range.most) {
    return value;
  }
  fail(element, fmt::format("{} must be a whole number from {} to {}, but is {}", name, range.least,
                            range.most, quote(text)));
  return 0;
}

std::int64_t XmlFile::required_number(pugi::xml_node element, std::string_view name,
                                      NumberRange range) {
  const auto value = number(element, name, range);
  if (!value) {
    fail(element, fmt::format("{} is required", name));
  }
  return value.value_or(0);
}

std::optional<double> XmlFile::real(pugi::xml_node element, std::string_view name) {
  const auto written = attribute_text(element, name);
  const auto value = parse_real(written);
  if (!value && !written.empty()) {
    fail(element, fmt::format("{} must be a number, but is {}", name, quote(written)));
  }
  return value;
}

std::string XmlFile::text(pugi::xml_node element, std::string_view name) {
  const auto value = attribute_text(element, name);
  check_encoding(element, name, value);
  return std::string{value};
}

std::string XmlFile::required_text(pugi::xml_node element, std::string_view name) {
  auto value = text(element, name);
  if (value.empty()) {
    fail(element, fmt::format("{} is required", name));
  }
  return value;
}

void XmlFile::check_encoding(pugi::xml_node element, std::string_view what,
                             std::string_view value) {
  if (!is_utf8(value)) {
    fail(element,
         fmt::format("{} {} is not valid UTF-8; save the file as UTF-8", what, quote(value)));
  }
}

void XmlFile::fail(pugi::xml_node node, std::string_view cause) {
  errors_->add(where(node), cause);
}

std::string XmlFile::where(pugi::xml_node node) const {
  const auto line = node.attribute(line_attribute);
  return line.empty() ? where(node.offset_debug()) : fmt::format("{}:{}", label_, line.value());
}

std::string XmlFile::where(std::ptrdiff_t offset) const {
  return fmt::format("{}:{}", label_, lines_.line_at(offset));
}

}  // namespace populace

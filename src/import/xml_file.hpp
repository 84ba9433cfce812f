#pragma once

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "src/import/line_index.hpp"
#include "src/import/report.hpp"
#include "src/import/source_errors.hpp"

namespace populace {

struct NumberRange {
  std::int64_t least = 0;
  std::int64_t most = 0;
};

/// An XML file whose faults are reported as "FILE:LINE: CAUSE". Names match in any letter case.
class XmlFile {
 public:
  using Names = std::initializer_list<std::string_view>;

  /// In a tree that was made from another syntax, each element has its line in this attribute.
  static constexpr const char* line_attribute = "source line";

  /// A file that could not be read has no `text`. It has no roots, and neither has one that cannot
  /// be parsed, which is reported.
  XmlFile(const std::filesystem::path& file, const std::optional<std::string>& text,
          SourceErrors& errors, ImportReport& notes);
  XmlFile(const std::filesystem::path& file, pugi::xml_document converted, SourceErrors& errors,
          ImportReport& notes);

  /// One as a rule, but files that were joined have more.
  std::vector<pugi::xml_node> roots();

  /// The children of `parent`. Text, and elements that are not `expected`, are reported instead.
  std::vector<pugi::xml_node> children(pugi::xml_node parent, Names expected);

  /// Reports repeated attributes, and counts those that are not `known`.
  void check_attributes(pugi::xml_node element, Names known);

  /// Nothing if the attribute is absent or blank.
  std::optional<std::int64_t> number(pugi::xml_node element, std::string_view name,
                                     NumberRange range);
  std::int64_t required_number(pugi::xml_node element, std::string_view name, NumberRange range);
  std::optional<double> real(pugi::xml_node element, std::string_view name);
  std::string text(pugi::xml_node element, std::string_view name);  ///< empty if it is absent
  std::string required_text(pugi::xml_node element, std::string_view name);

  /// Reports the text of `what` unless it is UTF-8.
  void check_encoding(pugi::xml_node element, std::string_view what, std::string_view value);
  void fail(pugi::xml_node node, std::string_view cause);

  /// "FILE:LINE".
  [[nodiscard]] std::string where(pugi::xml_node node) const;

 private:
  [[nodiscard]] std::string where(std::ptrdiff_t offset) const;
  void parse(std::string_view source);
  std::vector<pugi::xml_node> elements_in(pugi::xml_node parent);

  std::string label_;
  SourceErrors* errors_;
  ImportReport* notes_;
  pugi::xml_document document_;
  LineIndex lines_;
};

bool is_called(pugi::xml_node element, std::string_view name);

}  // namespace populace

#include "src/import/tiled/properties.hpp"

#include <cmath>
#include <fmt/core.h>
#include <limits>
#include <populace/limits.hpp>

#include "messages/json/read_parts.hpp"
#include "messages/text.hpp"
#include "src/import/tiled/json_to_tmx.hpp"

namespace populace::tiled {
namespace {

nlohmann::json scalar_value(XmlFile& xml, pugi::xml_node property, std::string_view type) {
  // Text of several lines is the element's content.
  const auto attribute = property.attribute("value");
  const std::string_view text = attribute.empty() ? property.child_value() : attribute.value();
  xml.check_encoding(property, "value", text);
  if (type == json_property_type) {
    return json_in(text).value_or(nullptr);
  }
  if (type == "bool") {
    if (!text.empty() && text != "true" && text != "false") {
      xml.fail(property, fmt::format("value must be true or false, but is {}", quote(text)));
    }
    return text == "true";
  }
  if (type == "int" || type == "float" || type == "object") {
    return json_number(xml.real(property, "value").value_or(0));
  }
  return text;
}

nlohmann::json value_of(XmlFile& xml, pugi::xml_node property, std::size_t depth) {
  const std::string_view type = property.attribute("type").value();
  if (type != "class" && type != "list") {
    return scalar_value(xml, property, type);
  }
  if (depth == limits::json_depth) {
    xml.fail(property, fmt::format("is nested deeper than the limit of {} levels", depth));
    return nullptr;
  }
  if (type == "list") {
    auto items = nlohmann::json::array();
    for (const auto item : property.children("item")) {
      items.push_back(value_of(xml, item, depth + 1));
    }
    return items;
  }
  auto members = nlohmann::json::object();
  for (const auto member : property.child("properties").children("property")) {
    members[xml.required_text(member, "name")] = value_of(xml, member, depth + 1);
  }
  return members;
}

}  // namespace

std::map<std::string, Property> properties_of(const MapObject& object) {
  std::map<std::string, Property> properties;
  for (const auto& element : {object.tile, object.in_template, object.own}) {
    for (const auto property : element.node.child("properties").children("property")) {
      auto& xml = element.xml();
      properties[xml.required_text(property, "name")] = {.value = value_of(xml, property, 0),
                                                         .where = xml.where(property)};
    }
  }
  return properties;
}

std::optional<nlohmann::json> json_in(std::string_view text) {
  const auto parsed = parse_json(text);
  if (!parsed) {
    return std::nullopt;
  }
  Payload value;
  Problems problems;
  read_json(*parsed, value, FieldPath{}, problems);
  return problems.empty() ? std::optional<nlohmann::json>{std::in_place, value.json()}
                          : std::nullopt;
}

nlohmann::json json_number(double value) {
  constexpr double largest_exact = 0x1p53;
  if (std::trunc(value) == value && std::abs(value) <= largest_exact) {
    return static_cast<std::int64_t>(value);
  }
  // JSON would make null of infinity, and so hide it from the checks.
  return std::isfinite(value) ? value : std::numeric_limits<double>::max();
}

}  // namespace populace::tiled

#include "src/import/tiled/json_to_tmx.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <span>

#include "messages/json/read_parts.hpp"
#include "src/import/xml_file.hpp"

namespace populace::tiled {
namespace {

/// Empty if it is absent.
std::string scalar_text(const Json* value) {
  if (value == nullptr || value->is_null()) {
    return {};
  }
  if (value->is_number()) {
    return fmt::format("{}", value->get<double>());
  }
  return value->is_string() ? value->get_ref<const std::string&>() : value->dump();
}

/// The items of a list each have a `type` and a `value`.
Json property_value(const Json& property) {
  const auto* value = find_field(property, "value");
  if (value == nullptr || !value->is_array()) {
    return value == nullptr ? Json{} : *value;
  }
  auto items = Json::array();
  for (const auto& item : *value) {
    items.push_back(find_field(item, "value") == nullptr ? item : property_value(item));
  }
  return items;
}

class TmxBuilder {
 public:
  explicit TmxBuilder(JsonSource& source) : source_{&source} {}

  void add(pugi::xml_node parent, const char* name, const Json& object) {
    auto element = append(parent, name, object);
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
      if (!value.is_null()) {
        add_member(element, key, value, object);
      }
    }
  }

 private:
  pugi::xml_node append(pugi::xml_node parent, const char* name, const Json& value) {
    auto element = parent.append_child(name);
    element.append_attribute(XmlFile::line_attribute) = source_->line_of(value);
    return element;
  }

  static void set(pugi::xml_node element, const char* name, const std::string& value) {
    element.append_attribute(name) = value.c_str();
  }

  std::span<const Json> objects_in(const Json& list, std::string_view key) {
    if (!list.is_array()) {
      source_->refuse(list, key, "a list");
      return {};
    }
    for (const auto& item : list) {
      if (!item.is_object()) {
        source_->refuse(item, key, "a list of objects");
        return {};
      }
    }
    return list.get_ref<const Json::array_t&>();
  }

  void add_member(pugi::xml_node element, const std::string& key, const Json& value,
                  const Json& owner) {
    if (key == "layers") {
      add_layers(element, value);
    } else if (key == "objects" || key == "tilesets" || (key == "tiles" && !value.is_object())) {
      for (const auto& item : objects_in(value, key)) {
        add(element, key.substr(0, key.size() - 1).c_str(), item);
      }
    } else if ((key == "object" || key == "tileset") && value.is_object()) {
      add(element, key.c_str(), value);
    } else if (key == "properties") {
      add_properties(append(element, "properties", value), value);
    } else if (key == "polygon" || key == "polyline") {
      set(append(element, key.c_str(), value), "points", points_text(value, key));
    } else if (key == "data" || key == "chunks") {
      add_data(element, key, value, owner);
    } else if (key == "ellipse" || key == "point" || key == "capsule") {
      if (value == true) {
        append(element, key.c_str(), value);
      }
    } else if (!value.is_structured() || key == "x" || key == "y" || key == "width" ||
               key == "height") {
      set(element, key.c_str(), scalar_text(&value));
    }
  }

  void add_layers(pugi::xml_node parent, const Json& layers) {
    for (const auto& layer : objects_in(layers, "layers")) {
      const auto type = scalar_text(find_field(layer, "type"));
      if (type.empty()) {
        source_->fail(layer, "type", "is required");
      }
      add(parent, type == "tilelayer" ? "layer" : type.c_str(), layer);
    }
  }

  void add_properties(pugi::xml_node list, const Json& properties) {
    const auto add_property = [&](const Json& anchor, const std::string& name, const Json& value) {
      const auto property = append(list, "property", anchor);
      set(property, "name", name);
      set(property, "type", json_property_type);
      set(property, "value", value.dump());
    };
    if (properties.is_object()) {  // before Tiled 1.2
      for (const auto& [name, value] : properties.get_ref<const Json::object_t&>()) {
        add_property(value, name, value);
      }
      return;
    }
    for (const auto& property : objects_in(properties, "properties")) {
      add_property(property, scalar_text(find_field(property, "name")), property_value(property));
    }
  }

  std::string points_text(const Json& points, std::string_view key) {
    std::string text;
    for (const auto& point : objects_in(points, key)) {
      text += fmt::format("{},{} ", scalar_text(find_field(point, "x")),
                          scalar_text(find_field(point, "y")));
    }
    return text;
  }

  /// `element` is a layer, or one of its chunks.
  void add_data(pugi::xml_node element, std::string_view key, const Json& value,
                const Json& owner) {
    auto data = element;
    if (!is_called(element, "chunk")) {
      data = append(element, "data", value);
      const auto encoding = scalar_text(find_field(owner, "encoding"));
      set(data, "encoding", encoding.empty() ? "csv" : encoding);
      set(data, "compression", scalar_text(find_field(owner, "compression")));
    }
    if (key == "chunks") {
      for (const auto& chunk : objects_in(value, key)) {
        add(data, "chunk", chunk);
      }
      return;
    }
    const auto text = scalar_text(&value);
    data.text() = (value.is_array() ? text.substr(1, text.size() - 2) : text).c_str();
  }

  JsonSource* source_;
};

}  // namespace

pugi::xml_document json_to_tmx(JsonSource& source, const char* usual_root) {
  pugi::xml_document document;
  if (const auto* root = source.object(fmt::format("a {} from Tiled", usual_root))) {
    const auto type = scalar_text(find_field(*root, "type"));
    TmxBuilder{source}.add(document.root(), type.empty() ? usual_root : type.c_str(), *root);
  }
  return document;
}

}  // namespace populace::tiled

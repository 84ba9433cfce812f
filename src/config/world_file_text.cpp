#include <string>
#include <vector>

#include "messages/json/definitions.hpp"
#include "src/config/world_file.hpp"

namespace populace {
namespace {

template <class T>
void append_top_level(std::string& text, const T& option) {
  text += json_text(option, Omit::defaults);
}

template <class T>
void append_top_level(std::string& text, const std::vector<T>& list) {
  const char* before = "[\n    ";
  for (const auto& item : list) {
    text += before;
    text += json_text(item, Omit::defaults);
    before = ",\n    ";
  }
  text += "\n  ]";
}

}  // namespace

std::string format_world_file(const SpawnerOptions& options) {
  std::string text = "{";
  const char* before = "\n  \"";
  boost::mp11::mp_for_each<FieldsOf<SpawnerOptions>>([&](auto field) {
    if (options.*field.pointer != defaults_of<SpawnerOptions>().*field.pointer) {
      text.append(before).append(field.name).append("\": ");
      append_top_level(text, options.*field.pointer);
      before = ",\n  \"";
    }
  });
  return text + "\n}\n";
}

}  // namespace populace

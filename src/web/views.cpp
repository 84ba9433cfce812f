#include "src/web/views.hpp"

#include "messages/json/write.hpp"

namespace populace {

void write_json(JsonWriter& out, const InstanceText& instance) {
  out.string(std::to_string(number(instance.id)));
}

std::string view_json(const WorldView& view) { return json_text(view, Omit::empty); }
std::string view_json(const PlaceView& view) { return json_text(view, Omit::empty); }
std::string view_json(const FrameView& view) { return json_text(view, Omit::empty); }

}  // namespace populace

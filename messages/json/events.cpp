#include <populace/json.hpp>

#include "messages/json/commands.hpp"
#include "messages/json/write.hpp"

namespace populace {

void write_event(JsonWriter& out, const Event& event) {
  const auto outer = out.set_omit(Omit::empty);
  std::visit(
      [&]<class T>(const T& happened) {
        static_assert(field_names<T>.front() == "t");
        out.open('{');
        out.field("t");
        out.time(happened.t);
        out.field("event");
        out.string(T::tag);
        write_fields(out, happened, boost::mp11::mp_pop_front<FieldsOf<T>>{});
        out.close('}');
      },
      event);
  out.set_omit(outer);
}

void append_json_line(std::string& buffer, const Event& event) {
  JsonWriter out{buffer, Omit::empty};
  write_event(out, event);
}

std::string to_json_line(const Event& event) {
  std::string line;
  append_json_line(line, event);
  return line;
}

}  // namespace populace

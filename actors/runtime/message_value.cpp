#include <caf/config.hpp>

#if CAF_MAJOR_VERSION == 0

#include <boost/core/demangle.hpp>
#include <caf/deserializer.hpp>
#include <caf/detail/dynamic_message_data.hpp>
#include <caf/serializer.hpp>
#include <stdexcept>

#include "actors/runtime/message_value.hpp"

namespace populace {

std::string MessageValue::stringify() const { return boost::core::demangle(type_->name()); }

caf::type_erased_value_ptr MessageValue::copy() const {
  if (id_ == no_id) {
    refuse_to_copy_local_message();
  }
  return copied_value(id_, message_);
}

// The same bytes as `inspect` in <populace/caf_types.hpp> makes, which a game's own messages use.
caf::error MessageValue::save(caf::serializer& sink) const {
  if (id_ == no_id) {
    return caf::sec::unknown_type;
  }
  auto bytes = detail::to_wire(id_, message_);
  return sink(bytes);
}

caf::error MessageValue::load(caf::deserializer& source) {
  std::string bytes;
  if (auto error = source(bytes)) {
    return error;
  }
  return id_ != no_id && detail::from_wire(id_, bytes, message_) ? caf::error{}
                                                                 : caf::sec::invalid_argument;
}

void refuse_to_copy_local_message() { throw std::logic_error{"a local message cannot be copied"}; }

caf::message message_with(caf::type_erased_value_ptr value) {
  auto values = caf::make_counted<caf::detail::dynamic_message_data>();
  values->append(std::move(value));
  return caf::message{caf::detail::message_data::cow_ptr{std::move(values)}};
}

}  // namespace populace

#endif

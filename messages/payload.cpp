#include <nlohmann/json.hpp>
#include <populace/payload.hpp>
#include <utility>

namespace populace {

Payload::Payload(nlohmann::json value)
    : value_(value.is_null() ? nullptr : std::make_shared<const nlohmann::json>(std::move(value))) {
}

const nlohmann::json& Payload::json() const {
  static const nlohmann::json null;
  return value_ ? *value_ : null;
}

bool Payload::operator==(const Payload& other) const {
  return value_ == other.value_ || json() == other.json();
}

}  // namespace populace

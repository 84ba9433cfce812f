#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>

namespace populace {

/// Any JSON that the game wants passed on untouched. It is immutable, so copies share one value.
class Payload {
 public:
  Payload() = default;
  Payload(nlohmann::json value);  // NOLINT(*-explicit-*): reads as JSON in a definition

  /// The value; null when there is none.
  [[nodiscard]] const nlohmann::json& json() const;

  explicit operator bool() const { return value_ != nullptr; }
  bool operator==(const Payload& other) const;

 private:
  std::shared_ptr<const nlohmann::json> value_;
};

}  // namespace populace

// Apart from the other values, so that the optimised unit need not compile the JSON library.

#include <nlohmann/json.hpp>

#include "messages/pack/message_pack.hpp"

namespace populace {

void Packer::payload(const Payload& value) {
  if (value) {
    nlohmann::json::to_msgpack(value.json(), *bytes_);
  } else {
    nil();
  }
}

Payload Unpacker::payload() {
  if (nil()) {
    return {};
  }
  auto json = nlohmann::json::from_msgpack(payload_bytes(), true, false);
  if (json.is_discarded()) {
    throw UnpackError{"a payload is not JSON"};
  }
  return json;
}

}  // namespace populace

#pragma once

// The world's messages to and from the JSON that world_messages.hpp describes.

#include <populace/error.hpp>
#include <populace/time.hpp>
#include <populace/world_protocol.hpp>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "src/http/attach_parts.hpp"

namespace populace {

template <class Message>
struct InSession {
  std::string session{};
  Message message{};
};

Expected<ConnectWorld> read_connect(std::string_view body);
/// The message is how long to wait.
Expected<InSession<Duration>> read_poll(std::string_view body);
Expected<InSession<AttachPart>> read_attach(std::string_view body);
Expected<InSession<WorldReport>> read_report(std::string_view body);

struct OrderInEpoch {
  Epoch epoch{};
  Order order{};
};

using WorldMessage = std::variant<AttachRequest, OrderInEpoch, Detached>;

std::string format_session(std::string session);
std::string format_world_messages(std::vector<WorldMessage> messages);

}  // namespace populace

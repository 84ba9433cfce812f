#pragma once

// The world's messages as JSON. Each request names its `session`; the other fields are those of
// <populace/world_protocol.hpp>.

#include <populace/error.hpp>
#include <populace/time.hpp>
#include <populace/world_protocol.hpp>
#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace populace {

template <class Message>
struct InSession {
  std::string session{};
  Message message{};
};

Expected<ConnectWorld> read_connect(std::string_view body);
/// The message is how long to wait.
Expected<InSession<Duration>> read_poll(std::string_view body);
Expected<InSession<Attach>> read_attach(std::string_view body);
Expected<InSession<WorldReport>> read_report(std::string_view body);

struct OrderInEpoch {
  Epoch epoch{};
  Order order{};
};

using WorldMessage = std::variant<AttachRequest, OrderInEpoch, Detached>;

/// `{"messages": [{"do": ...}, ...]}`.
std::string format_world_messages(std::span<const WorldMessage> messages);

}  // namespace populace

#include "actors/runtime/typed_messages.hpp"

#include <populace/caf_types.hpp>
#include <type_traits>
#include <utility>
#include <variant>

#include "messages/overloaded.hpp"

namespace populace {
namespace {

template <class... Commands>
caf::message_handler handlers_for(std::type_identity<std::variant<Commands...>> /*commands*/,
                                  const std::function<void(Command)>& take) {
  return {[take](Commands& command) { take(std::move(command)); }...};
}

}  // namespace

caf::behavior with_command_handlers(const caf::message_handler& others,
                                    const std::function<void(Command)>& take) {
  return others.or_else(handlers_for(std::type_identity<Command>{}, take));
}

void deliver_outcome(caf::response_promise& promise, Outcome outcome) {
  std::visit(Overloaded{
                 [&](std::monostate) { promise.deliver(caf::make_message()); },
                 [&](Error& error) { promise.deliver(to_caf_error(error)); },
                 [&](auto& result) { promise.deliver(as_caf_message(std::move(result))); },
             },
             outcome);
}

void send_event(const Self& self, const caf::actor& receiver, Event event) {
  std::visit([&](auto& one) { self.send(receiver, std::move(one)); }, event);
}

}  // namespace populace

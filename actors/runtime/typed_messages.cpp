#include "actors/runtime/typed_messages.hpp"

#include <populace/caf_types.hpp>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

#include "messages/overloaded.hpp"

namespace populace {
namespace {

template <class SomeCommand>
bool copy_from(const caf::mailbox_element& mail, std::optional<Command>& command) {
  const auto* found = caf_versions::content_of<SomeCommand>(mail);
  if (found != nullptr) {
    command.emplace(std::in_place_type<SomeCommand>, *found);
  }
  return found != nullptr;
}

}  // namespace

std::optional<Command> command_in(const caf::mailbox_element& mail) {
  std::optional<Command> command;
  [&]<class... Commands>(std::type_identity<std::variant<Commands...>>) {
    std::ignore = (copy_from<Commands>(mail, command) || ...);
  }(std::type_identity<Command>{});
  return command;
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

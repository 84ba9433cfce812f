#include "tests/actors/support/probe.hpp"

namespace populace::test {
namespace {

caf::behavior keep_everything(caf::event_based_actor* self,
                              const std::weak_ptr<std::vector<caf::message>>& inbox) {
  const auto keep = [inbox](caf::message message) {
    if (const auto open = inbox.lock()) {
      open->push_back(std::move(message));
    }
  };
  self->set_error_handler([keep](caf::error& error) { keep(caf::make_message(error)); });
  self->set_default_handler([keep](caf::scheduled_actor*, caf::message_view& message) {
    keep(message.move_content_to_message());
    return caf::result<caf::message>{caf::make_message()};
  });
  return {[](caf::tick_atom) {}};  // an actor without a handler would end
}

}  // namespace

Probe::Probe(caf::actor_system& system)
    : inbox_{std::make_shared<std::vector<caf::message>>()},
      actor_{system.spawn(keep_everything, std::weak_ptr{inbox_})} {}

Probe::~Probe() {
  for (const auto& message : *inbox_) {
    const auto* type = message.empty() ? nullptr : message.type(0).second;
    ADD_FAILURE() << "a probe got a message that the test did not expect: "
                  << (type != nullptr ? type->name() : to_string(message));
  }
}

}  // namespace populace::test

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
  self->set_default_handler([keep](caf::scheduled_actor*, caf_versions::Unmatched& message) {
    keep(caf_versions::take(message));
    return caf_versions::Answered{caf::make_message()};
  });
  return {[](caf::tick_atom) {}};  // an actor without a handler would end
}

std::string type_in(const caf::message& message) {
#if CAF_MAJOR_VERSION == 0
  if (const auto* type = message.empty() ? nullptr : message.type(0).second) {
    return type->name();
  }
#endif
  return to_string(message);
}

}  // namespace

Probe::Probe(caf::actor_system& system)
    : inbox_{std::make_shared<std::vector<caf::message>>()},
      actor_{system.spawn(keep_everything, std::weak_ptr{inbox_})} {}

Probe::~Probe() {
  for (const auto& message : *inbox_) {
    ADD_FAILURE() << "a probe got a message that the test did not expect: " << type_in(message);
  }
}

}  // namespace populace::test

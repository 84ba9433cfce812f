#include "actors/runtime/slim_actor.hpp"

#include "messages/prefetch.hpp"

namespace populace {

void SlimActor::launch(caf_versions::Runner* /*runner*/, bool /*lazy*/, bool hide) {
  if (!hide) {
    register_at_system();
  }
}

bool SlimActor::post(caf::mailbox_element_ptr mail, caf_versions::Runner* runner) {
  const auto posted = mailbox_.post(mail);
  if (posted == Mailbox::Posted::woke) {
    intrusive_ptr_add_ref(ctrl());
    caf_versions::schedule(home_system(), runner, this);
  }
  return posted != Mailbox::Posted::refused;
}

SlimActor::resume_result SlimActor::resume(caf_versions::Runner* runner,
                                           std::size_t most_messages) {
  context(runner);
  const auto is_exit = [](caf::mailbox_element& mail) {
    return caf_versions::content_of<caf::exit_msg>(mail) != nullptr;
  };
  for (std::size_t handled = 0; handled < most_messages; ++handled) {
    if (mailbox_.front(is_exit) == nullptr) {
      if (mailbox_.try_idle()) {
        return awaiting_message;
      }
    } else if (auto reason = read(mailbox_.pop())) {
      mailbox_.close([](const caf::mailbox_element& /*mail*/) {});
      on_exit();
      cleanup(*std::move(reason), runner);
      return done;
    }
  }
  return resume_later;
}

std::optional<caf::error> SlimActor::read(caf::mailbox_element_ptr mail) try {
  if (const auto then = receive(mail)) {
    return then == Then::quit ? std::optional{caf::error{}} : std::nullopt;
  }
  if (const auto* exit = caf_versions::content_of<caf::exit_msg>(*mail)) {
    return exit->reason;
  }
  environment_->log.warn(std::string{"the "} + name() + " actor ignored an unexpected message");
  return std::nullopt;
} catch (...) {
  return report_failure(environment_->log, name(), std::current_exception());
}

void prefetch_actor(const caf::actor& slim_actor) {
  constexpr std::size_t with_a_spawners_state = 768;
  prefetch(caf::actor_cast<caf::actor_control_block*>(slim_actor), with_a_spawners_state);
}

}  // namespace populace

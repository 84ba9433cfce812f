#include "actors/runtime/slim_actor.hpp"

#include "messages/prefetch.hpp"

namespace populace {

void SlimActor::launch(caf_versions::Runner* /*runner*/, bool /*lazy*/, bool hide) {
  if (!hide) {
    register_at_system();
  }
}

bool SlimActor::post(caf::mailbox_element_ptr mail, caf_versions::Runner* runner) {
  {
    const std::scoped_lock lock{mtx_};
    if (closed_) {
      return false;
    }
    const bool is_exit = caf_versions::content_of<caf::exit_msg>(*mail) != nullptr;
    mailbox_.insert(is_exit ? mailbox_.begin() : mailbox_.end(), std::move(mail));
    if (std::exchange(scheduled_, true)) {
      return true;
    }
  }
  intrusive_ptr_add_ref(ctrl());
  caf_versions::schedule(home_system(), runner, this);
  return true;
}

SlimActor::resume_result SlimActor::resume(caf_versions::Runner* runner,
                                           std::size_t most_messages) {
  context(runner);
  for (std::size_t handled = 0; handled < most_messages;) {
    Mailbox mail;
    {
      const std::scoped_lock lock{mtx_};
      if (mailbox_.empty()) {
        scheduled_ = false;
        return awaiting_message;
      }
      mail = std::move(mailbox_);
      mailbox_.clear();
    }
    handled += mail.size();
    if (auto reason = read(mail)) {
      {
        const std::scoped_lock lock{mtx_};
        closed_ = true;
        mail.swap(mailbox_);
        mailbox_.clear();
      }
      on_exit();
      cleanup(*std::move(reason), runner);
      return done;
    }
  }
  return resume_later;
}

std::optional<caf::error> SlimActor::read(const Mailbox& mail) try {
  for (const auto& element : mail) {
    if (const auto* exit = caf_versions::content_of<caf::exit_msg>(*element)) {
      return exit->reason;
    }
    if (receive(*element) == Then::quit) {
      return caf::error{};
    }
  }
  return std::nullopt;
} catch (...) {
  return report_failure(environment_->log, name(), std::current_exception());
}

void prefetch_actor(const caf::actor& slim_actor) {
  constexpr std::size_t with_a_spawners_state = 1024;
  prefetch(caf::actor_cast<caf::actor_control_block*>(slim_actor), with_a_spawners_state);
}

}  // namespace populace

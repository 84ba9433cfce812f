// The CAF actor that runs an `ActorState`.

#include <exception>
#include <fmt/format.h>

#include "actors/runtime/actor.hpp"
#include "actors/runtime/typed_messages.hpp"

#if CAF_MAJOR_VERSION == 0
#include <caf/detail/sync_request_bouncer.hpp>

#include "actors/runtime/mailbox.hpp"
#endif

namespace populace {
namespace {

class StatefulActor : public caf::event_based_actor {
 public:
  StatefulActor(caf::actor_config& config, EnvironmentPtr environment, const char* name,
                StateFactory factory)
      : caf::event_based_actor{config},
        environment_{std::move(environment)},
        name_{name},
        factory_{std::move(factory)} {}

  const char* name() const override { return name_; }
  void on_exit() override { state_.reset(); }

  caf::behavior make_behavior() override {
    set_default_handler([this](caf::scheduled_actor*, caf_versions::Unmatched& message) {
      auto command = command_in(*current_mailbox_element());
      return command && state_->on_command(*command) ? caf_versions::Answered{caf::make_message()}
                                                     : refuse(caf_versions::text_of(message));
    });
    set_error_handler([this](caf::error& error) {
      if (error != caf::sec::unexpected_message) {  // from a subscriber with no use for an event
        complain(fmt::format("got an error: {}", caf_versions::text_of(error)));
      }
    });
    set_down_handler([this](caf::down_msg& down) {
      state_->on_down(down.source, static_cast<bool>(down.reason));
    });
    set_exception_handler([this](std::exception_ptr& thrown) {
      return report_failure(environment_->log, name_, thrown);
    });
    state_ = std::exchange(factory_, {})(Self{*this, environment_});
    return state_->make_behavior();
  }

 protected:
  /// For a `frequent` handler, outside CAF's own dispatch.
  bool take_if_frequent(caf::mailbox_element_ptr& mail) try {
    current_mailbox_element(mail.get());
    return state_->take_if_frequent(mail);
  } catch (...) {
    quit(report_failure(environment_->log, name_, std::current_exception()));
    return true;
  }

 private:
  void complain(std::string_view what) const {
    environment_->log.warn(fmt::format("the {} actor {}", name_, what));
  }

  /// By default CAF answers with an error, which would end the sender.
  caf_versions::Answered refuse(const std::string& message) {
    constexpr std::size_t longest = 200;
    complain(fmt::format("ignored an unexpected message: {:?}", message.substr(0, longest)));
    if (current_message_id().is_request()) {
      return caf::error{caf::sec::unexpected_message};
    }
    return caf::make_message();
  }

  EnvironmentPtr environment_;
  const char* name_;
  StateFactory factory_;
  std::unique_ptr<ActorState> state_;
};

#if CAF_MAJOR_VERSION == 0

/// CAF 0.17 looks through four queues, streams and timeouts on each turn, and populace uses one
/// queue. So an actor on the thread pool has a `Mailbox` in their place.
class PooledActor final : public StatefulActor {
 public:
  using StatefulActor::enqueue;
  using StatefulActor::StatefulActor;

  void enqueue(caf::mailbox_element_ptr mail, caf_versions::Runner* runner) override {
    const auto posted = own_mailbox_.post(mail);
    if (posted == Mailbox::Posted::woke) {
      intrusive_ptr_add_ref(ctrl());
      caf_versions::schedule(home_system(), runner, this);
    } else if (posted == Mailbox::Posted::refused) {
      caf::detail::sync_request_bouncer{caf::error{}}(*mail);
    }
  }

  caf::mailbox_element* peek_at_next_mailbox_element() override {
    return own_mailbox_.front([](caf::mailbox_element& mail) { return mail.is_high_priority(); });
  }

  resume_result resume(caf_versions::Runner* runner, std::size_t most_messages) override {
    context(runner);
    if (!std::exchange(started_, true) && !activate(runner)) {
      return done;
    }
    for (std::size_t handled = 0; handled < most_messages; ++handled) {
      if (peek_at_next_mailbox_element() == nullptr) {
        if (own_mailbox_.try_idle()) {
          return awaiting_message;
        }
      } else if (!handle(own_mailbox_.pop())) {
        return done;
      }
    }
    return resume_later;
  }

  bool cleanup(caf::error&& reason, caf_versions::Runner* runner) override {
    own_mailbox_.close(caf::detail::sync_request_bouncer{reason});
    return StatefulActor::cleanup(std::move(reason), runner);
  }

 private:
  /// False once the actor has ended.
  bool handle(caf::mailbox_element_ptr mail) {
    if (mail->mid.is_async() && take_if_frequent(mail)) {
      return !getf(is_shutting_down_flag) || !finalize();
    }
    return reactivate(*mail) != activation_result::terminated;
  }

  Mailbox own_mailbox_;
  bool started_ = false;
};

#else

using PooledActor = StatefulActor;

#endif

}  // namespace

caf::actor spawn_state(caf::actor_system& system, EnvironmentPtr environment, const char* name,
                       Launch launch, StateFactory factory) {
  if (launch == Launch::on_own_thread) {
    return system.spawn<StatefulActor, caf::detached>(std::move(environment), name,
                                                      std::move(factory));
  }
  return system.spawn<PooledActor>(std::move(environment), name, std::move(factory));
}

}  // namespace populace

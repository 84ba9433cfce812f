#include "actors/runtime/actor.hpp"

#include <exception>
#include <fmt/format.h>
#include <populace/caf_types.hpp>

namespace populace {
namespace {

#if CAF_MAJOR_VERSION == 0
constexpr auto error_category = caf::atom("populace");
#else
constexpr auto error_category = caf::type_id_v<ErrorCode>;
#endif

class StatefulActor final : public caf::event_based_actor {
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
      return refuse(caf_versions::text_of(message));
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

}  // namespace

caf::actor Self::handle() const { return caf::actor_cast<caf::actor>(actor_); }

caf::actor Self::sender() const { return caf::actor_cast<caf::actor>(actor_->current_sender()); }

std::optional<caf::response_promise> Self::promise() const {
  if (!actor_->current_message_id().is_request()) {
    return std::nullopt;
  }
  return actor_->make_response_promise();
}

bool Self::has_mail() const { return actor_->peek_at_next_mailbox_element() != nullptr; }

void Self::watch(const caf::actor& other) const { actor_->monitor(other); }
void Self::quit() const { actor_->quit(); }

void Self::fail(const Error& error) const {
  log().error(fmt::format("the {} actor stops: {}", actor_->name(), error.message));
  actor_->quit(to_caf_error(error));
}

caf::actor spawn_state(caf::actor_system& system, EnvironmentPtr environment, const char* name,
                       Launch launch, StateFactory factory) {
  if (launch == Launch::on_own_thread) {
    return system.spawn<StatefulActor, caf::detached>(std::move(environment), name,
                                                      std::move(factory));
  }
  return system.spawn<StatefulActor>(std::move(environment), name, std::move(factory));
}

void stop(const caf::actor& actor) {
  if (actor) {
    caf::anon_send_exit(actor, caf::exit_reason::user_shutdown);
  }
}

caf::error report_failure(const Log& log, const char* actor, const std::exception_ptr& thrown) {
  std::string what = "an unknown exception";
  try {
    std::rethrow_exception(thrown);
  } catch (const std::exception& exception) {
    what = exception.what();
  } catch (...) {  // NOLINT(bugprone-empty-catch): it has no text to give
  }
  log.error(fmt::format("the {} actor failed: {}", actor, what));
  return caf::sec::runtime_error;
}

caf::error to_caf_error(const Error& error) {
#if CAF_MAJOR_VERSION == 0
  return {static_cast<std::uint8_t>(error.code), error_category, caf::make_message(error.message)};
#else
  return {error.code, error.message};
#endif
}

Error from_caf_error(const caf::error& error) {
  if (error && error.category() == error_category &&
      error.context().match_elements<std::string>()) {
    return {.code = static_cast<ErrorCode>(error.code()),
            .message = error.context().get_as<std::string>(0)};
  }
  return {.code = ErrorCode::unavailable, .message = caf_versions::text_of(error)};
}

}  // namespace populace

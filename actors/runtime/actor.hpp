#pragma once

// How populace's actors use CAF. What differs between its versions stays in this folder.

#include <caf/actor.hpp>
#include <caf/actor_system.hpp>
#include <caf/behavior.hpp>
#include <caf/event_based_actor.hpp>
#include <caf/message_handler.hpp>
#include <caf/response_promise.hpp>
#include <caf/send.hpp>
#include <cstdint>
#include <functional>
#include <memory>
#include <populace/commands.hpp>
#include <populace/error.hpp>
#include <string>
#include <utility>
#include <vector>

#include "actors/runtime/caf_versions.hpp"
#include "actors/runtime/environment.hpp"
#include "actors/runtime/mail.hpp"

namespace populace {

/// An actor's handle on itself.
class Self {
 public:
  Self(caf::event_based_actor& actor, EnvironmentPtr environment)
      : actor_{&actor}, control_{actor.ctrl()}, environment_{std::move(environment)} {}

  [[nodiscard]] const EnvironmentPtr& environment() const { return environment_; }
  [[nodiscard]] const RunSettings& settings() const { return *environment_->settings; }
  [[nodiscard]] const Log& log() const { return environment_->log; }
  [[nodiscard]] Time now() const { return environment_->now(); }

  [[nodiscard]] caf::actor_system& system() const { return actor_->system(); }
  [[nodiscard]] caf::actor handle() const;
  /// Null for an anonymous message.
  [[nodiscard]] caf::actor sender() const;

  /// It takes a `Draft` too.
  template <class Message>
  void send(const caf::actor& receiver, Message&& message) const {
    if (receiver) {
      receiver->enqueue(make_mail(control_, std::forward<Message>(message)), actor_->context());
    }
  }

  /// For the ticker alone: CAF's timers know nothing of virtual time.
  template <class Message>
  void send_to_self_after(Duration delay, Message message) const {
    actor_->delayed_send(actor_, delay, std::move(message));
  }

  /// A promise to answer the current message, if that is a request.
  [[nodiscard]] std::optional<caf::response_promise> promise() const;
  [[nodiscard]] bool has_mail() const;

  /// Has `ActorState::on_down` called when `other` ends.
  void watch(const caf::actor& other) const;
  void quit() const;
  void fail(const Error& error) const;

 private:
  caf::event_based_actor* actor_;
  caf::actor_control_block* control_;
  EnvironmentPtr environment_;
};

/// The state and the handlers of one actor. It is destroyed as soon as the actor ends.
///
/// An unexpected message or error is logged, and harms neither the actor nor its sender.
class ActorState {
 public:
  explicit ActorState(Self self) : self_{std::move(self)} {}
  ActorState(const ActorState&) = delete;
  ActorState& operator=(const ActorState&) = delete;
  virtual ~ActorState() = default;

  virtual caf::behavior make_behavior() = 0;
  /// Gets a command that came as a message of its own type. Return false to refuse it. Otherwise a
  /// request gets an empty answer, unless its promise was taken.
  virtual bool on_command(Command& /*command*/) { return false; }
  /// `failed` is false for an actor that quit by itself.
  virtual void on_down(const caf::actor_addr& /*other*/, bool /*failed*/) {}

  /// Gives mail to its `frequent` handler. False if it has none, and then the mail stays.
  bool take_if_frequent(caf::mailbox_element_ptr& mail) { return frequent_ && frequent_(mail); }

 protected:
  /// Handlers for `make_behavior`, each for one type of message, the most frequent first. They are
  /// called without CAF's matching where that can be done, which saves 1,400 instructions a
  /// message.
  template <class... Handlers>
  caf::message_handler frequent(Handlers... handlers) {
    frequent_ = [=](caf::mailbox_element_ptr& mail) {
      return (offer(mail, handlers, &Handlers::operator()) || ...);
    };
    return {handlers...};
  }

  Self self_;

 private:
  template <class Handler, class Parameter>
  static bool offer(caf::mailbox_element_ptr& mail, const Handler& handler,
                    void (Handler::* /*call*/)(Parameter) const) {
    using Message = std::decay_t<Parameter>;
    auto* message = Draft<Message>::find_in(*mail);
    if (message != nullptr) {
      handler(*message);
      Draft<Message>::recycle(std::move(mail));
    }
    return message != nullptr;
  }

  std::function<bool(caf::mailbox_element_ptr&)> frequent_;
};

enum class Launch : std::uint8_t {
  at_once,
  on_own_thread,  ///< for an actor that blocks
};

using StateFactory = std::function<std::unique_ptr<ActorState>(Self)>;

caf::actor spawn_state(caf::actor_system& system, EnvironmentPtr environment, const char* name,
                       Launch launch, StateFactory factory);

/// Spawns an actor whose state is `State{self, arguments}`. `State::name` is what logs call it.
template <class State, class Arguments>
caf::actor spawn(caf::actor_system& system, EnvironmentPtr environment, Arguments arguments,
                 Launch launch = Launch::at_once) {
  // Shared only because std::function must be copyable.
  auto held = std::make_shared<Arguments>(std::move(arguments));
  return spawn_state(system, std::move(environment), State::name, launch, [held](Self self) {
    return std::make_unique<State>(std::move(self), std::move(*held));
  });
}

template <class Message>
void send_as(const caf::actor& sender, const caf::actor& receiver, Message&& message) {
  if (receiver) {
    receiver->enqueue(
        make_mail(caf::actor_cast<caf::strong_actor_ptr>(sender), std::forward<Message>(message)),
        nullptr);
  }
}

template <class Message>
void send_anonymously(const caf::actor& receiver, Message&& message) {
  send_as(caf::actor{}, receiver, std::forward<Message>(message));
}

void stop(const caf::actor& actor);

/// An actor that is stopped when its owner lets go of it.
class Child {
 public:
  Child() = default;
  explicit Child(caf::actor actor) : actor_{std::move(actor)} {}
  Child(Child&& other) noexcept : actor_{std::exchange(other.actor_, {})} {}
  Child& operator=(Child&& other) noexcept {
    stop(std::exchange(actor_, std::exchange(other.actor_, {})));
    return *this;
  }
  ~Child() { stop(actor_); }

  const caf::actor& operator*() const { return actor_; }
  explicit operator bool() const { return static_cast<bool>(actor_); }
  [[nodiscard]] bool is(const caf::actor_addr& address) const {
    return actor_ && actor_.address() == address;
  }

 private:
  caf::actor actor_;
};

/// Logs an exception that ends an actor, and answers the reason for its exit.
caf::error report_failure(const Log& log, const char* actor, const std::exception_ptr& thrown);

caf::error to_caf_error(const Error& error);
Error from_caf_error(const caf::error& error);

/// Registers the message types, and sets what is not yet set of the scheduler.
void configure_caf(caf::actor_system_config& config);
void set_threads(caf::actor_system_config& config, std::size_t threads);

}  // namespace populace

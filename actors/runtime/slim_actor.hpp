#pragma once

#include <caf/local_actor.hpp>
#include <caf/resumable.hpp>
#include <optional>
#include <utility>

#include "actors/runtime/actor.hpp"
#include "actors/runtime/caf_versions.hpp"
#include "actors/runtime/mailbox.hpp"

namespace populace {

/// A CAF actor for those that exist by the hundred thousand. It is scheduled, watched and stopped
/// like any other, but has no behaviours, requests, timeouts or streams, which take a kilobyte.
///
/// It starts with its first message. An exit message ends it ahead of any mail that is waiting.
class SlimActor : public caf::local_actor, public caf::resumable {
 public:
  using signatures = caf::none_t;       // NOLINT(readability-identifier-naming): CAF's names
  using behavior_type = caf::behavior;  // NOLINT(readability-identifier-naming)

  SlimActor(caf::actor_config& config, EnvironmentPtr environment)
      : local_actor{config}, environment_{std::move(environment)} {
    mailbox_.try_idle();
  }

  void launch(caf_versions::Runner* runner, bool lazy, bool hide) final;
  resume_result resume(caf_versions::Runner* runner, std::size_t most_messages) final;

#if CAF_MAJOR_VERSION == 0
  using local_actor::enqueue;
  void enqueue(caf::mailbox_element_ptr mail, caf_versions::Runner* runner) final {
    post(std::move(mail), runner);
  }
  void intrusive_ptr_add_ref_impl() final { intrusive_ptr_add_ref(ctrl()); }
  void intrusive_ptr_release_impl() final { intrusive_ptr_release(ctrl()); }
#else
  bool enqueue(caf::mailbox_element_ptr mail, caf_versions::Runner* runner) final {
    return post(std::move(mail), runner);
  }
  void ref_resumable() const noexcept final { intrusive_ptr_add_ref(ctrl()); }
  void deref_resumable() const noexcept final { intrusive_ptr_release(ctrl()); }
  void do_unstash(caf::mailbox_element_ptr /*mail*/) final {}
  void force_close_mailbox() final {}
#endif

 protected:
  enum class Then : std::uint8_t { go_on, quit };

  /// Nothing for mail that it does not know, which it leaves in place.
  virtual std::optional<Then> receive(caf::mailbox_element_ptr& mail) = 0;

  template <class Message>
  void send(const caf::actor& receiver, Message&& message) {
    receiver->enqueue(make_mail(ctrl(), std::forward<Message>(message)), context());
  }

  [[nodiscard]] const Environment& environment() const { return *environment_; }

 private:
  bool post(caf::mailbox_element_ptr mail, caf_versions::Runner* runner);
  /// Why it ends, if it does.
  std::optional<caf::error> read(caf::mailbox_element_ptr mail);

  EnvironmentPtr environment_;
  Mailbox mailbox_;
};

/// Call it just before sending to a slim actor that has probably left the cache.
void prefetch_actor(const caf::actor& slim_actor);

}  // namespace populace

#pragma once

// The same few calls for CAF 0.17 and for CAF 1.x.

#include <caf/actor_system.hpp>
#include <caf/config.hpp>
#include <caf/mailbox_element.hpp>
#include <utility>

#if CAF_MAJOR_VERSION == 0
#include <caf/scheduler/abstract_coordinator.hpp>
#else
#include <caf/scheduler.hpp>
#endif

namespace populace::caf_versions {

#if CAF_MAJOR_VERSION == 0

using Runner = caf::execution_unit;

inline void schedule(caf::actor_system& system, Runner* runner, caf::resumable* job) {
  runner != nullptr ? runner->exec_later(job) : system.scheduler().enqueue(job);
}

template <class Message>
caf::mailbox_element_ptr make_mail(caf::strong_actor_ptr sender, Message message) {
  return caf::make_mailbox_element(std::move(sender), caf::make_message_id(), {},
                                   std::move(message));
}

/// Null if it holds anything else.
template <class Message>
const Message* content_of(const caf::mailbox_element& mail) {
  const auto& content = mail.content();
  return content.size() == 1 && content.match_element<Message>(0) ? &content.get_as<Message>(0)
                                                                  : nullptr;
}

#else

using Runner = caf::scheduler;

inline void schedule(caf::actor_system& system, Runner* runner, caf::resumable* job) {
  runner != nullptr ? runner->delay(job) : system.scheduler().schedule(job);
}

template <class Message>
caf::mailbox_element_ptr make_mail(caf::strong_actor_ptr sender, Message message) {
  return caf::make_mailbox_element(std::move(sender), caf::make_message_id(), std::move(message));
}

template <class Message>
const Message* content_of(const caf::mailbox_element& mail) {
  const auto& content = mail.content();
  return content.match_elements<Message>() ? &content.get_as<Message>(0) : nullptr;
}

#endif

}  // namespace populace::caf_versions

#pragma once

// The same few calls for CAF 0.17 and for CAF 1.x.

#include <caf/actor_system.hpp>
#include <caf/allowed_unsafe_message_type.hpp>
#include <caf/config.hpp>
#include <caf/mailbox_element.hpp>
#include <mutex>
#include <string>
#include <utility>

#if CAF_MAJOR_VERSION == 0
#include <caf/make_type_erased_value.hpp>
#include <caf/scheduler/abstract_coordinator.hpp>
#else
#include <caf/detail/make_meta_object.hpp>
#include <caf/init_global_meta_objects.hpp>
#include <caf/scheduler.hpp>
#endif

namespace populace::caf_versions {

#if CAF_MAJOR_VERSION == 0

using Runner = caf::execution_unit;
using Unmatched = caf::message_view;
using Answered = caf::result<caf::message>;

inline std::string setting(const std::string& name) { return name; }
inline std::string text_of(const caf::error& error) {
  const bool is_cafs = error && error.category() == caf::atom("system");
  return is_cafs ? to_string(static_cast<caf::sec>(error.code())) : to_string(error);
}
inline std::string text_of(Unmatched& message) { return message.content().stringify(); }
inline caf::message take(Unmatched& message) { return message.move_content_to_message(); }

auto inspect_fields(auto& inspector, auto&... fields) { return inspector(fields...); }

template <class Block, class Config>
void register_types(Config& config) {
  config.template add_message_types<Block>();
}

inline void schedule(caf::actor_system& system, Runner* runner, caf::resumable* job) {
  runner != nullptr ? runner->exec_later(job) : system.scheduler().enqueue(job);
}

inline caf::mailbox_element_ptr mail_with(caf::strong_actor_ptr sender, caf::message message) {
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
using Unmatched = caf::message;
using Answered = caf::skippable_result;

inline std::string setting(const std::string& name) { return "caf." + name; }
inline std::string text_of(const caf::error& error) {
  const bool is_cafs = error && error.category() == caf::type_id_v<caf::sec>;
  const auto text = is_cafs ? to_string(static_cast<caf::sec>(error.code())) : to_string(error);
  return is_cafs ? text.substr(text.rfind(':') + 1) : text;
}
inline std::string text_of(Unmatched& message) { return to_string(message); }
inline caf::message take(Unmatched& message) { return message; }

bool inspect_fields(auto& inspector, auto&... fields) { return (inspector.apply(fields) && ...); }

template <class Block, class Config>
void register_types(Config& /*config*/) {
  static std::once_flag once;  // several threads may each start a service
  std::call_once(once, [] {
    caf::core::init_global_meta_objects();
    caf::init_global_meta_objects<Block>();
  });
}

template <class Message>
bool register_local_type(std::string_view name) {
  const auto meta = caf::detail::make_meta_object<Message>(name);
  caf::detail::set_global_meta_objects(caf::type_id_v<Message>, {&meta, 1});
  return true;
}

inline void schedule(caf::actor_system& system, Runner* runner, caf::resumable* job) {
  runner != nullptr ? runner->delay(job) : system.scheduler().schedule(job);
}

inline caf::mailbox_element_ptr mail_with(caf::strong_actor_ptr sender, caf::message message) {
  return caf::make_mailbox_element(std::move(sender), caf::make_message_id(), std::move(message));
}

template <class Message>
const Message* content_of(const caf::mailbox_element& mail) {
  const auto& content = mail.content();
  return content.match_elements<Message>() ? &content.get_as<Message>(0) : nullptr;
}

#endif

}  // namespace populace::caf_versions

/// Declares a message that never leaves its node, and so needs no serialiser. CAF 1.x wants an id
/// even so: `number` is from 1 to 499, and no two types may share one.
#if CAF_MAJOR_VERSION == 0
#define POPULACE_LOCAL_MESSAGE(type, number) CAF_ALLOW_UNSAFE_MESSAGE_TYPE(type)
#else
#define POPULACE_LOCAL_MESSAGE(type, number)                                \
  CAF_ALLOW_UNSAFE_MESSAGE_TYPE(type)                                       \
  template <>                                                               \
  struct caf::type_id<type> {                                               \
    static constexpr type_id_t value = 20'500 + (number);                   \
  };                                                                        \
  template <>                                                               \
  struct caf::type_name<type> {                                             \
    static constexpr std::string_view value = #type;                        \
  };                                                                        \
  namespace populace::caf_versions {                                        \
  inline const bool registered_##number = register_local_type<type>(#type); \
  }
#endif

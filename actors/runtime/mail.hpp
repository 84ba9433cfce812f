#pragma once

// Making, recognising and disposing of CAF's mailbox elements, at less than CAF's own cost.

#include <caf/mailbox_element.hpp>
#include <memory>
#include <type_traits>
#include <typeinfo>
#include <utility>

#include "actors/runtime/caf_versions.hpp"
#include "messages/block_cache.hpp"

namespace populace {

#if CAF_MAJOR_VERSION == 0

/// The mailbox element that CAF makes for a message sent on its own node.
template <class Message>
using MailOf = caf::mailbox_element_vals<Message>;

/// A message that is made in the element that will carry it, so that sending moves nothing.
template <class Message>
class Draft {
 public:
  template <class... Arguments>
  explicit Draft(std::in_place_t /*tag*/, Arguments&&... arguments)
      : mail_{new(BlockCache<sizeof(MailOf<Message>)>::allocate()) MailOf<Message>{
            nullptr, caf::make_message_id(), {}, std::forward<Arguments>(arguments)...}} {}
  Draft() : Draft{std::in_place} {}

  Message& operator*() const { return std::get<0>(static_cast<MailOf<Message>&>(*mail_).data()); }
  Message* operator->() const { return &**this; }

  caf::mailbox_element_ptr seal(caf::strong_actor_ptr sender) && {
    mail_->sender = std::move(sender);
    return std::move(mail_);
  }

 private:
  caf::mailbox_element_ptr mail_;
};

/// Null for other mail, and for a message that has come in another kind of element.
template <class Message>
Message* draft_in(caf::mailbox_element& mail) {
  // By address, since `==` compares the names of types that differ.
  return &typeid(mail) == &typeid(MailOf<Message>)
             ? &std::get<0>(static_cast<MailOf<Message>&>(mail).data())
             : nullptr;
}

/// Disposes of mail in which `draft_in` has found a message.
template <class Message>
void recycle(caf::mailbox_element_ptr mail) {
  auto* element = static_cast<MailOf<Message>*>(mail.release());
  std::destroy_at(element);
  BlockCache<sizeof(MailOf<Message>)>::deallocate(element);
}

#else

template <class Message>
class Draft {
 public:
  template <class... Arguments>
  explicit Draft(std::in_place_t /*tag*/, Arguments&&... arguments)
      : message_(std::forward<Arguments>(arguments)...) {}
  Draft() = default;

  Message& operator*() { return message_; }
  Message* operator->() { return &message_; }

  caf::mailbox_element_ptr seal(caf::strong_actor_ptr sender) && {
    return caf::make_mailbox_element(std::move(sender), caf::make_message_id(),
                                     std::move(message_));
  }

 private:
  Message message_{};
};

template <class Message>
Message* draft_in(caf::mailbox_element& /*mail*/) {
  return nullptr;
}

template <class Message>
void recycle(caf::mailbox_element_ptr /*mail*/) {}

#endif

template <class Message>
caf::mailbox_element_ptr make_mail(caf::strong_actor_ptr sender, Draft<Message>&& draft) {
  return std::move(draft).seal(std::move(sender));
}

template <class Message>
caf::mailbox_element_ptr make_mail(caf::strong_actor_ptr sender, Message&& message) {
  if constexpr (std::is_same_v<std::decay_t<Message>, caf::message>) {
    return caf_versions::mail_with(std::move(sender), std::forward<Message>(message));
  } else {
    return Draft<std::decay_t<Message>>{std::in_place, std::forward<Message>(message)}.seal(
        std::move(sender));
  }
}

}  // namespace populace

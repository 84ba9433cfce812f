#pragma once

// Making, recognising and disposing of CAF's mailbox elements, at less than CAF's own cost.

#include <caf/mailbox_element.hpp>
#include <memory>
#include <type_traits>
#include <typeinfo>
#include <utility>

#include "actors/runtime/caf_versions.hpp"
#include "messages/block_cache.hpp"

#if CAF_MAJOR_VERSION == 0
#include "actors/runtime/mail_element.hpp"
#endif

namespace populace {

#if CAF_MAJOR_VERSION == 0

/// A message that is made in the element that will carry it, so that sending moves nothing.
template <class Message>
class Draft {
 public:
  template <class Argument>
  Draft(std::in_place_t tag, Argument&& argument) {
    if (auto* spare = static_cast<MailOf<Message>*>(Spares::take())) {
      new (&spare->message) Message(std::forward<Argument>(argument));
      mail_.reset(spare);
    } else {
      mail_.reset(new MailOf<Message>{tag, std::forward<Argument>(argument)});
    }
  }
  Draft() {
    if (auto* spare = static_cast<MailOf<Message>*>(Spares::take())) {
      new (&spare->message) Message;
      mail_.reset(spare);
    } else {
      mail_.reset(new MailOf<Message>);
    }
  }

  Message& operator*() const { return static_cast<MailOf<Message>&>(*mail_).message; }
  Message* operator->() const { return &**this; }

  caf::mailbox_element_ptr seal(caf::strong_actor_ptr sender) && {
    mail_->sender.swap(sender);
    return std::move(mail_);
  }

  /// Null for other mail, and for a message that has come in another kind of element.
  static Message* find_in(caf::mailbox_element& mail) {
    // By address, since `==` compares the names of types that differ.
    return &typeid(mail) == &typeid(MailOf<Message>) ? &static_cast<MailOf<Message>&>(mail).message
                                                     : nullptr;
  }

  /// Ends the message that `find_in` has found, and keeps its element for the next.
  static void recycle(caf::mailbox_element_ptr mail) {
    if (mail->stages.capacity() == 0 && Spares::has_room()) {
      auto* element = static_cast<MailOf<Message>*>(mail.release());
      std::destroy_at(&element->message);
      element->sender.reset();
      element->mid = caf::make_message_id();
      Spares::keep(element);
    }
  }

 private:
  /// Elements without a message. They hold nothing else, so they may be freed as bare memory.
  using Spares = BlockCache<MailOf<Message>>;

  caf::mailbox_element_ptr mail_;
};

template <class Message>
caf::message as_caf_message(Message message) {
  return message_with(moved_value(message));
}

#else

template <class Message>
class Draft {
 public:
  template <class Argument>
  Draft(std::in_place_t /*tag*/, Argument&& argument)
      : message_(std::forward<Argument>(argument)) {}
  Draft() = default;

  Message& operator*() { return message_; }
  Message* operator->() { return &message_; }

  caf::mailbox_element_ptr seal(caf::strong_actor_ptr sender) && {
    return caf::make_mailbox_element(std::move(sender), caf::make_message_id(),
                                     std::move(message_));
  }

  static Message* find_in(caf::mailbox_element& /*mail*/) { return nullptr; }
  static void recycle(caf::mailbox_element_ptr /*mail*/) {}

 private:
  Message message_{};
};

template <class Message>
caf::message as_caf_message(Message message) {
  return caf::make_message(std::move(message));
}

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

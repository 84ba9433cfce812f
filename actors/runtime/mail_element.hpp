#pragma once

// A mailbox element of CAF 0.17 that, like `MessageValue`, has little to compile for each type.

#include <boost/core/demangle.hpp>
#include <caf/mailbox_element.hpp>
#include <utility>

#include "actors/runtime/message_value.hpp"

namespace populace {

/// All of an element that does not depend on the type of its one message.
class MailElement : public caf::mailbox_element, caf::empty_type_erased_tuple {
 public:
  caf::type_erased_tuple& content() final { return *this; }
  [[nodiscard]] const caf::type_erased_tuple& content() const final { return *this; }
  [[nodiscard]] caf::message copy_content_to_message() const final { return message_with(copy(0)); }

 protected:
  MailElement(caf::rtti_pair type, void* message) : type_{std::move(type)}, message_{message} {}

 private:
  using caf::empty_type_erased_tuple::save;
  using caf::empty_type_erased_tuple::stringify;

  [[nodiscard]] std::size_t size() const noexcept final { return 1; }
  [[nodiscard]] caf::rtti_pair type(std::size_t /*index*/) const noexcept final { return type_; }
  [[nodiscard]] const void* get(std::size_t /*index*/) const noexcept final { return message_; }
  void* get_mutable(std::size_t /*index*/) final { return message_; }

  [[nodiscard]] std::uint32_t type_token() const noexcept final {
    return caf::add_to_type_token(caf::make_type_token<>(), type_.first);
  }
  [[nodiscard]] std::string stringify(std::size_t index) const final {
    const auto* own_type = type_.second;  // null for those that are built into CAF
    return own_type != nullptr ? boost::core::demangle(own_type->name()) : copy(index)->stringify();
  }
  caf::error save(std::size_t index, caf::serializer& sink) const final {
    return copy(index)->save(sink);
  }

  caf::rtti_pair type_;
  void* message_;
};

template <class Message>
class MailOf final : public MailElement {
 public:
  MailOf() : MailElement{caf::make_rtti_pair<Message>(), &message} {}
  template <class Argument>
  MailOf(std::in_place_t /*tag*/, Argument&& argument)
      : MailElement{caf::make_rtti_pair<Message>(), &message},
        message(std::forward<Argument>(argument)) {}

  caf::message move_content_to_message() override { return message_with(moved_value(message)); }

  Message message;

 private:
  [[nodiscard]] caf::type_erased_value_ptr copy(std::size_t /*index*/) const override {
    return copied_value(message);
  }
};

}  // namespace populace

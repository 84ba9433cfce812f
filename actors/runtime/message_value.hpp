#pragma once

// Puts messages into a `caf::message` of CAF 0.17. Its own `make_message` has some hundred
// functions for each type, which take a third of a second to compile in each unit that uses them.

#include <caf/make_type_erased_value.hpp>
#include <caf/message.hpp>
#include <memory>
#include <populace/caf_types.hpp>
#include <type_traits>
#include <typeinfo>
#include <utility>

namespace populace {

/// All of a value that does not depend on the type of its message.
class MessageValue : public caf::type_erased_value {
 public:
  [[nodiscard]] caf::rtti_pair type() const final { return {0, type_}; }
  [[nodiscard]] const void* get() const final { return message_; }
  void* get_mutable() final { return message_; }
  [[nodiscard]] std::string stringify() const final;
  [[nodiscard]] caf::type_erased_value_ptr copy() const final;
  caf::error save(caf::serializer& sink) const final;
  caf::error load(caf::deserializer& source) final;

 protected:
  /// Of a message that stays on its node. It is moved, but never copied or serialised.
  static constexpr caf::type_id_t no_id = 0;

  MessageValue(const std::type_info& type, caf::type_id_t id, void* message)
      : type_{&type}, id_{id}, message_{message} {}

 private:
  const std::type_info* type_;
  caf::type_id_t id_;
  void* message_;
};

template <class Message>
class ValueOf final : public MessageValue {
 public:
  explicit ValueOf(auto&&... arguments)
      : MessageValue{typeid(Message), id(), &message_},
        message_(std::forward<decltype(arguments)>(arguments)...) {}

 private:
  static constexpr caf::type_id_t id() {
    if constexpr (detail::PackedMessage<Message>) {
      return caf::type_id<Message>::value;
    } else {
      return no_id;
    }
  }

  Message message_;
};

// For a `detail::PackedMessage`. They are in wire.cpp, which alone compiles values of those.
caf::type_erased_value_ptr moved_value(caf::type_id_t type, void* message);
caf::type_erased_value_ptr copied_value(caf::type_id_t type, const void* message);

template <class Message>
caf::type_erased_value_ptr moved_value(Message& message) {
  if constexpr (caf::allowed_unsafe_message_type<Message>::value) {
    return caf::type_erased_value_ptr{new ValueOf<Message>{std::move(message)}};
  } else if constexpr (detail::PackedMessage<Message>) {
    return moved_value(caf::type_id<Message>::value, &message);
  } else {
    return caf::make_type_erased_value<Message>(std::move(message));
  }
}

[[noreturn]] void refuse_to_copy_local_message();

template <class Message>
caf::type_erased_value_ptr copied_value([[maybe_unused]] const Message& message) {
  if constexpr (caf::allowed_unsafe_message_type<Message>::value) {
    refuse_to_copy_local_message();
  } else if constexpr (detail::PackedMessage<Message>) {
    return copied_value(caf::type_id<Message>::value, &message);
  } else {
    return caf::make_type_erased_value<Message>(message);
  }
}

caf::message message_with(caf::type_erased_value_ptr value);

}  // namespace populace

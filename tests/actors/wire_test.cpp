#include <caf/actor_system_config.hpp>
#include <caf/binary_deserializer.hpp>
#include <caf/binary_serializer.hpp>
#include <gtest/gtest.h>
#include <populace/caf_types.hpp>

#include "actors/runtime/actor.hpp"
#include "tests/messages/samples.hpp"

namespace populace::test {
namespace {

namespace mp11 = boost::mp11;
using PublicBlock = caf::id_block::populace;

template <class Offset>
using TypeAt = typename caf::type_by_id<PublicBlock::begin + Offset::value>::type;
using PublicTypes =
    mp11::mp_transform<TypeAt, mp11::mp_iota_c<PublicBlock::end - PublicBlock::begin>>;

/// Results that a request gets as types of CAF's own.
using BuiltIn = mp11::mp_list<std::monostate, Error, bool, std::int64_t, std::set<std::string>>;

template <class Variant>
using Unregistered =
    mp11::mp_set_difference<mp11::mp_rename<Variant, mp11::mp_list>, PublicTypes, BuiltIn>;

class Wire : public testing::Test {
 protected:
  caf::actor_system_config& configured() {
    configure_caf(config_);
    set_threads(config_, 1);
    return config_;
  }

#if CAF_MAJOR_VERSION == 0
  std::vector<char> to_bytes(const caf::message& message) {
    std::vector<char> bytes;
    EXPECT_FALSE(caf::binary_serializer(system_, bytes)(message));
    return bytes;
  }

  std::optional<caf::message> from_bytes(const std::vector<char>& bytes) {
    caf::message message;
    caf::binary_deserializer source{system_, bytes};
    return message.load(source) ? std::nullopt : std::optional{message};
  }
#else
  caf::byte_buffer to_bytes(const caf::message& message) {
    caf::byte_buffer bytes;
    EXPECT_TRUE(caf::binary_serializer(system_, bytes).apply(message));
    return bytes;
  }

  std::optional<caf::message> from_bytes(const caf::byte_buffer& bytes) {
    caf::message message;
    caf::binary_deserializer source{system_, bytes};
    return source.apply(message) ? std::optional{message} : std::nullopt;
  }
#endif

  template <class Message>
  bool survives(const Message& sent) {
    const auto received = from_bytes(to_bytes(caf::make_message(sent)));
    return received && received->template match_elements<Message>() &&
           received->template get_as<Message>(0) == sent;
  }

 private:
  caf::actor_system_config config_;
  caf::actor_system system_{configured()};
};

TEST(MessageTypes, IncludeEveryCommandResultAndEvent) {
  EXPECT_EQ(mp11::mp_size<Unregistered<Command>>::value, 0U);
  EXPECT_EQ(mp11::mp_size<Unregistered<Outcome>>::value, 0U);
  EXPECT_EQ(mp11::mp_size<Unregistered<Event>>::value, 0U);
}

TEST_F(Wire, CarriesEveryMessageTypeWithAllOfItsFields) {
  // An `ErrorCode` travels only inside a `caf::error`.
  using Messages = mp11::mp_remove<PublicTypes, ErrorCode>;
  mp11::mp_for_each<mp11::mp_transform<mp11::mp_identity, Messages>>([&](auto type) {
    using Message = typename decltype(type)::type;
    // Enough to put each command in a `Call`, and each alternative in every other variant.
    for (std::size_t choice = 0; choice < std::variant_size_v<Command>; ++choice) {
      ASSERT_TRUE(survives(sample<Message>(choice)))
          << caf::type_name<Message>::value << ", choice " << choice;
    }
  });
}

TEST_F(Wire, TellsNothingFromSomething) {
  EXPECT_TRUE(survives(std::optional<SpawnerId>{}));
  EXPECT_TRUE(survives(Subscribe{}));
  EXPECT_TRUE(survives(Subscribe{.events = std::vector<std::string>{}}));
}

TEST_F(Wire, RefusesADamagedMessageWithAnError) {
  auto bytes = to_bytes(caf::make_message(ActivateInstance{.zone = "forest"}));
  bytes.back() =
      static_cast<decltype(bytes)::value_type>(0xc3);  // `true`, in place of the instance
  EXPECT_FALSE(from_bytes(bytes));
}

TEST(Errors, KeepTheirCodeAndMessageAsCafErrors) {
  caf::actor_system_config config;
  configure_caf(config);  // CAF 1.x can hold only the types that are registered
  const Error error{.code = ErrorCode::name_taken, .message = "the name {} is taken"};
  EXPECT_EQ(from_caf_error(to_caf_error(error)), error);
  EXPECT_EQ(from_caf_error(caf::sec::request_timeout),
            (Error{.code = ErrorCode::unavailable, .message = "request_timeout"}));
}

}  // namespace
}  // namespace populace::test

// A field that is missing from its list would silently be neither stored, sent nor read.

#include <boost/describe/bases.hpp>
#include <gtest/gtest.h>
#include <populace/commands.hpp>
#include <populace/events.hpp>
#include <populace/options.hpp>
#include <populace/world_protocol.hpp>
#include <utility>

#include "messages/json/fields.hpp"

namespace populace {
namespace {

namespace describe = boost::describe;
namespace mp11 = boost::mp11;

struct AnyValue {
  template <class T>
  operator T() const {
    return {};
  }
};

template <class T, class... Values>
concept InitialisedBy = requires { T{Values{}...}; };

/// The direct bases and fields of an aggregate: as many as it takes initialisers.
template <class T, class... Values>
constexpr std::size_t count_elements() {
  if constexpr (InitialisedBy<T, Values..., AnyValue>) {
    return count_elements<T, Values..., AnyValue>();
  } else {
    return sizeof...(Values);
  }
}

/// These hold what a world file only names.
template <class T>
constexpr std::size_t unlisted_on_purpose =
    std::is_same_v<T, Mask> || std::is_same_v<T, TerrainDefinition> ? 1 : 0;

template <class T>
using BasesOf = describe::describe_bases<T, describe::mod_public>;

template <class T>
constexpr bool lists_every_field =
    count_elements<T>() ==
    mp11::mp_size<BasesOf<T>>::value +
        mp11::mp_size<describe::describe_members<T, describe::mod_public>>::value +
        unlisted_on_purpose<T>;

template <class T>
constexpr bool requires_only_its_fields() {
  if constexpr (requires { T::required; }) {
    return std::ranges::all_of(T::required, [](std::string_view name) {
      return std::ranges::count(field_names<T>, name) == 1;
    });
  } else {
    return true;
  }
}

/// Asserts both of every struct that `T` is or holds, and counts those structs.
template <class T>
struct Audit {
  static constexpr std::size_t structs = 0;
};

template <template <class...> class Holder, class... Ts>
struct Audit<Holder<Ts...>> {
  static constexpr std::size_t structs = (Audit<Ts>::structs + ... + 0);
};

template <DescribedStruct T>
struct Audit<T> {
  static_assert(lists_every_field<T>, "BOOST_DESCRIBE_STRUCT lacks a field or a base");
  static_assert(requires_only_its_fields<T>(), "`required` names something that is no field");

  template <class Field>
  using TypeOfField = std::remove_cvref_t<decltype(std::declval<T>().*Field::pointer)>;
  template <class Base>
  using TypeOfBase = typename Base::type;

  static constexpr std::size_t structs =
      1 + Audit<mp11::mp_transform<TypeOfField, FieldsOf<T>>>::structs +
      Audit<mp11::mp_transform<TypeOfBase, BasesOf<T>>>::structs;
};

struct Forgetful {
  int listed = 0;
  std::optional<Proximity> forgotten{};
};
BOOST_DESCRIBE_STRUCT(Forgetful, (), (listed))

TEST(FieldLists, TheAuditNoticesAForgottenField) {
  EXPECT_FALSE(lists_every_field<Forgetful>);
  EXPECT_EQ(Audit<Proximity>::structs, 1);
  EXPECT_EQ(Audit<JobStarted>::structs, 3);
}

TEST(FieldLists, EveryMessageListsAllItsFields) {
  using Roots = mp11::mp_list<Call, Reply, Subscribe, EventBatch, EventsMissed, SpawnerOptions,
                              AttachRequest, Detached, Orders, ConnectWorld, WorldReport, Attach>;
  EXPECT_GT(Audit<Roots>::structs, std::variant_size_v<Command> + std::variant_size_v<Event>);
}

}  // namespace
}  // namespace populace

#pragma once

#include <boost/mp11/algorithm.hpp>
#include <variant>

namespace populace {

/// Unlike `std::visit`, it compiles no function for each alternative of a large variant.
template <class... Wanted, class... Alternatives>
constexpr bool is_one_of(const std::variant<Alternatives...>& value) {
  using All = boost::mp11::mp_list<Alternatives...>;
  static_assert((boost::mp11::mp_contains<All, Wanted>::value && ...));
  return ((value.index() == boost::mp11::mp_find<All, Wanted>::value) || ...);
}

}  // namespace populace

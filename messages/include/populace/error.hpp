#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <cstdint>
#include <string>
#include <tl/expected.hpp>
#include <utility>

namespace populace {

enum class ErrorCode : std::uint8_t {
  invalid_argument = 1,  ///< a field is missing, of the wrong type or out of range
  not_found,             ///< no such spawner, boss, zone, template or file
  name_taken,
  inactive_instance,
  limit_exceeded,  ///< `max_entities` would be passed
  unavailable,     ///< it may have taken effect or not; repeat it under the same `request_id`
};
BOOST_DESCRIBE_ENUM(ErrorCode, invalid_argument, not_found, name_taken, inactive_instance,
                    limit_exceeded, unavailable)

struct Error {
  ErrorCode code = ErrorCode::invalid_argument;  ///< stable, for programs
  std::string message{};                         ///< for people; one line per problem

  bool operator==(const Error&) const = default;
};
BOOST_DESCRIBE_STRUCT(Error, (), (code, message))

template <class T>
using Expected = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(ErrorCode code, std::string message) {
  return tl::unexpected{Error{.code = code, .message = std::move(message)}};
}

}  // namespace populace

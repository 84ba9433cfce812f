#pragma once

#include <boost/describe/class.hpp>
#include <cstdint>
#include <optional>
#include <populace/commands.hpp>
#include <string>
#include <utility>

#include "messages/command_type.hpp"

namespace populace {

enum class RequestNumber : std::uint64_t {};

/// Travels with a command to whichever actor answers it. The registry knows who is waiting.
struct Request {
  RequestNumber number{};  ///< 0 if nobody is
  std::string id{};        ///< the caller's `request_id`, if any
  CommandType command{};

  explicit operator bool() const { return number != RequestNumber{}; }
  bool operator==(const Request&) const = default;
};
BOOST_DESCRIBE_STRUCT(Request, (), (number, id, command))

struct Answer {
  Request request{};
  Outcome outcome{};

  bool operator==(const Answer&) const = default;
};
BOOST_DESCRIBE_STRUCT(Answer, (), (request, outcome))

/// What a handler makes of a command: nothing if another actor is to answer it.
using Handled = std::optional<Outcome>;

template <class Result>
Outcome to_outcome(Expected<Result> result) {
  return result ? Outcome{std::in_place_type<Result>, std::move(*result)}
                : Outcome{std::move(result.error())};
}

/// A command on its way to the actor that carries it out.
template <class SomeCommand>
struct Asked {
  Request request{};
  SomeCommand command{};

  BOOST_DESCRIBE_CLASS(Asked, (), (request, command), (), ())
};

}  // namespace populace

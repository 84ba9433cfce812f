#pragma once

// The messages of <populace/world_protocol.hpp> as a game over HTTP has them. Their JSON and their
// schemas in the OpenAPI file both come from these field lists.

#include <array>
#include <boost/describe/class.hpp>
#include <cstdint>
#include <populace/world_protocol.hpp>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "messages/json/read_parts.hpp"
#include "messages/json/writer.hpp"

/// What a game sends.
namespace populace::posted {

inline constexpr double longest_wait_seconds = 60;

struct Poll {
  static constexpr std::array required{"session"};

  std::string session{};
  double wait_seconds = 20;
};
BOOST_DESCRIBE_STRUCT(Poll, (), (session, wait_seconds))

struct Attach : populace::Attach {
  /// Without `live`, a world would seem to have lost all that it holds.
  static constexpr std::array required{"session",     "protocol", "request",
                                       "incarnation", "epoch",    "live"};

  std::string session{};
  std::int64_t part = 1;  ///< from 1 to `parts`
  std::int64_t parts = 1;
};
BOOST_DESCRIBE_STRUCT(Attach, (populace::Attach), (session, part, parts))

struct Confirm : SpawnConfirmed {
  static constexpr std::string_view tag = "confirm";
  static constexpr std::array required{"ticket", "entity"};
};
BOOST_DESCRIBE_STRUCT(Confirm, (SpawnConfirmed), ())

struct Decline : SpawnDeclined {
  static constexpr std::string_view tag = "decline";
  static constexpr std::array required{"ticket"};
};
BOOST_DESCRIBE_STRUCT(Decline, (SpawnDeclined), ())

struct Recalled : RecallDone {
  static constexpr std::string_view tag = "recalled";
  static constexpr std::array required{"ticket"};
};
BOOST_DESCRIBE_STRUCT(Recalled, (RecallDone), ())

/// Its `do` says which it is.
using Notice = std::variant<Confirm, Decline, Recalled, RemoveEntity, UpdateEntity>;
void read_json(const Json& json, Notice& out, const FieldPath& path, Problems& problems);

struct Report {
  static constexpr std::array required{"session", "incarnation", "epoch"};

  std::string session{};
  Incarnation incarnation{};
  Epoch epoch{};
  std::vector<Notice> notices{};
};
BOOST_DESCRIBE_STRUCT(Report, (), (session, incarnation, epoch, notices))

}  // namespace populace::posted

/// What a game is answered.
namespace populace::polled {

struct Session {
  std::string session{};
};
BOOST_DESCRIBE_STRUCT(Session, (), (session))

struct AttachRequest {
  std::string run{};  ///< 64 random bits do not fit a double
  Epoch epoch{};

  bool operator==(const AttachRequest&) const = default;
};
BOOST_DESCRIBE_STRUCT(AttachRequest, (), (run, epoch))

struct Attach {
  static constexpr std::string_view tag = "attach";

  AttachRequest request{};

  bool operator==(const Attach&) const = default;
};
BOOST_DESCRIBE_STRUCT(Attach, (), (request))

/// Tickets are opaque, so what a world needs from inside one comes beside it.
struct Spawn : SpawnOrder {
  static constexpr std::string_view tag = "spawn";

  std::string owner{};
  std::string slot{};
  Generation generation{};
  Epoch epoch{};

  bool operator==(const Spawn&) const = default;
};
BOOST_DESCRIBE_STRUCT(Spawn, (SpawnOrder), (owner, slot, generation, epoch))

struct Recall : RecallOrder {
  static constexpr std::string_view tag = "recall";

  Epoch epoch{};

  bool operator==(const Recall&) const = default;
};
BOOST_DESCRIBE_STRUCT(Recall, (RecallOrder), (epoch))

struct ForgetRemoval : RemovalAcknowledged {
  static constexpr std::string_view tag = "forget_removal";

  Epoch epoch{};

  bool operator==(const ForgetRemoval&) const = default;
};
BOOST_DESCRIBE_STRUCT(ForgetRemoval, (RemovalAcknowledged), (epoch))

struct ForgetOwner {
  static constexpr std::string_view tag = "forget_owner";

  std::string owner{};
  Epoch epoch{};

  bool operator==(const ForgetOwner&) const = default;
};
BOOST_DESCRIBE_STRUCT(ForgetOwner, (), (owner, epoch))

struct Detach : Detached {
  static constexpr std::string_view tag = "detach";

  bool operator==(const Detach&) const = default;
};
BOOST_DESCRIBE_STRUCT(Detach, (Detached), ())

/// Its `do` says which it is.
using Message = std::variant<Attach, Spawn, Recall, ForgetRemoval, ForgetOwner, Detach>;
void write_json(JsonWriter& out, const Message& message);

struct Messages {
  std::vector<Message> messages{};
};
BOOST_DESCRIBE_STRUCT(Messages, (), (messages))

}  // namespace populace::polled

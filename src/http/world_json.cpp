#include "src/http/world_json.hpp"

#include <array>
#include <fmt/core.h>
#include <utility>

#include "messages/json/read.hpp"
#include "messages/json/write.hpp"

namespace populace {

// These add a `do` and required fields to the protocol's structs.
namespace posted {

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

using AnyNotice = std::variant<Confirm, Decline, Recalled, RemoveEntity, UpdateEntity>;

struct Poll {
  double wait_seconds = 20;
};
BOOST_DESCRIBE_STRUCT(Poll, (), (wait_seconds))

/// Without `live`, a world would seem to have lost all that it holds.
struct AttachReply : Attach {
  static constexpr std::array required{"protocol", "request", "incarnation", "epoch", "live"};
};
BOOST_DESCRIBE_STRUCT(AttachReply, (Attach), ())

struct ReportHead {
  static constexpr std::array required{"incarnation", "epoch"};
  Incarnation incarnation{};
  Epoch epoch{};
};
BOOST_DESCRIBE_STRUCT(ReportHead, (), (incarnation, epoch))

}  // namespace posted

namespace {

template <class Read>
auto read_body(std::string_view body, Read read)
    -> Expected<std::invoke_result_t<Read, Json&, Problems&>> {
  auto json = parse_json(body);
  if (!json) {
    return tl::unexpected{to_error(Problems{json.error()})};
  }
  Problems problems;
  auto message = read(*json, problems);
  if (!problems.empty()) {
    return tl::unexpected{to_error(problems)};
  }
  return message;
}

template <class Fields>
InSession<Fields> read_in_session(const Json& json, Problems& problems) {
  const FieldPath root;
  InSession<Fields> read;
  read_fields(json, read.message, "session", root, problems);
  if (const auto* session = find_field(json, "session")) {
    read_json(*session, read.session, root / "session", problems);
  } else if (json.is_object()) {
    report(problems, root / "session", "is required");
  }
  return read;
}

std::vector<Notice> take_notices(Json& json, Problems& problems) {
  const FieldPath path{"notices"};
  const auto list = take_field(json, "notices", FieldPath{}, problems).value_or(Json::array());
  std::vector<Notice> notices;
  if (!list.is_array()) {
    report_mismatch(list, "a list", path, problems);
    return notices;
  }
  for (std::size_t i = 0; i < list.size() && !is_full(problems); ++i) {
    if (auto notice = read_tagged<posted::AnyNotice>(list[i], path[i], problems)) {
      std::visit([&](auto& some) { notices.emplace_back(std::move(some)); }, *notice);
    }
  }
  return notices;
}

void write_verb(JsonWriter& out, std::string_view verb) {
  out.field("do");
  out.string(verb);
}

void write_owner(JsonWriter& out, PartitionId partition, LifeId life) {
  out.field("owner");
  out.string(fmt::format("{:x}-{:x}", number(partition), number(life)));
}

/// Tickets are opaque, so what a world needs from inside one comes beside it.
void write_order(JsonWriter& out, const SpawnOrder& order) {
  write_verb(out, "spawn");
  write_owner(out, order.ticket.partition, order.ticket.life);
  out.field("slot");
  out.string(fmt::format("{:x}-{:x}", number(order.ticket.slot), number(order.ticket.run)));
  out.field("generation");
  write_json(out, order.ticket.generation);
  write_fields(out, order);
}

void write_order(JsonWriter& out, const RecallOrder& order) {
  write_verb(out, "recall");
  write_fields(out, order);
}

void write_order(JsonWriter& out, const RemovalAcknowledged& order) {
  write_verb(out, "forget_removal");
  write_fields(out, order);
}

void write_order(JsonWriter& out, const OwnerEnded& order) {
  write_verb(out, "forget_owner");
  write_owner(out, order.partition, order.life);
}

void write_world_message(JsonWriter& out, const OrderInEpoch& message) {
  std::visit([&](const auto& order) { write_order(out, order); }, message.order);
  out.field("epoch");
  write_json(out, message.epoch);
}

void write_world_message(JsonWriter& out, const AttachRequest& request) {
  write_verb(out, "attach");
  out.field("request");
  out.open('{');
  out.field("run");
  out.string(std::to_string(number(request.run)));  // 64 random bits do not fit a double
  out.field("epoch");
  write_json(out, request.epoch);
  out.close('}');
}

void write_world_message(JsonWriter& out, const Detached& detached) {
  write_verb(out, "detach");
  write_fields(out, detached);
}

}  // namespace

Expected<ConnectWorld> read_connect(std::string_view body) {
  return read_body(body.empty() ? "{}" : body, [](Json& json, Problems& problems) {
    ConnectWorld connect;
    read_json(json, connect, FieldPath{}, problems);
    return connect;
  });
}

Expected<InSession<Duration>> read_poll(std::string_view body) {
  return read_body(body, [](Json& json, Problems& problems) {
    constexpr double longest = 60;
    auto [session, poll] = read_in_session<posted::Poll>(json, problems);
    if (poll.wait_seconds < 0 || poll.wait_seconds > longest) {
      report(problems, FieldPath{"wait_seconds"},
             fmt::format("must be from 0 to {}, but is {}", longest, poll.wait_seconds));
      poll.wait_seconds = 0;
    }
    return InSession<Duration>{std::move(session), to_delay(poll.wait_seconds)};
  });
}

Expected<InSession<Attach>> read_attach(std::string_view body) {
  return read_body(body, [](Json& json, Problems& problems) {
    auto [session, reply] = read_in_session<posted::AttachReply>(json, problems);
    if (problems.empty() && reply.protocol != protocol_version) {
      report(problems, FieldPath{"protocol"},
             fmt::format("must be {}, but is {}", protocol_version, reply.protocol));
    }
    return InSession<Attach>{std::move(session), std::move(reply)};
  });
}

Expected<InSession<WorldReport>> read_report(std::string_view body) {
  return read_body(body, [](Json& json, Problems& problems) {
    auto notices = take_notices(json, problems);
    auto [session, head] = read_in_session<posted::ReportHead>(json, problems);
    return InSession<WorldReport>{
        std::move(session),
        {.incarnation = head.incarnation, .epoch = head.epoch, .notices = std::move(notices)}};
  });
}

std::string format_world_messages(std::span<const WorldMessage> messages) {
  std::string text;
  JsonWriter out{text};
  out.open('{');
  out.field("messages");
  out.open('[');
  for (const auto& message : messages) {
    out.open('{');
    std::visit([&](const auto& some) { write_world_message(out, some); }, message);
    out.close('}');
  }
  out.close(']');
  out.close('}');
  return text;
}

}  // namespace populace

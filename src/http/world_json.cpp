#include "src/http/world_json.hpp"

#include <fmt/core.h>
#include <utility>

#include "messages/json/read.hpp"
#include "messages/json/write.hpp"
#include "src/http/world_messages.hpp"

namespace populace {

void posted::read_json(const Json& json, Notice& out, const FieldPath& path, Problems& problems) {
  out = read_tagged<Notice>(json, path, problems).value_or(Notice{});
}

void polled::write_json(JsonWriter& out, const Message& message) {
  out.open('{');
  out.field("do");
  out.string(tags_of<Message>[message.index()]);
  std::visit([&](const auto& fields) { write_fields(out, fields); }, message);
  out.close('}');
}

namespace {

template <class Posted>
Expected<Posted> read_posted_body(std::string_view body) {
  const auto json = parse_json(body);
  if (!json) {
    return tl::unexpected{to_error(Problems{json.error()})};
  }
  Problems problems;
  Posted message;
  read_json(*json, message, FieldPath{}, problems);
  if (!problems.empty()) {
    return tl::unexpected{to_error(problems)};
  }
  return message;
}

tl::unexpected<Error> out_of_range(std::string_view field, std::string_view range, auto value) {
  return failure(ErrorCode::invalid_argument,
                 fmt::format("{}: must be {}, but is {}", field, range, value));
}

std::string owner_key(PartitionId partition, LifeId life) {
  return fmt::format("{:x}-{:x}", number(partition), number(life));
}

polled::Message to_polled(SpawnOrder order, Epoch epoch) {
  const auto ticket = order.ticket;
  return polled::Spawn{std::move(order), owner_key(ticket.partition, ticket.life),
                       fmt::format("{:x}-{:x}", number(ticket.slot), number(ticket.run)),
                       ticket.generation, epoch};
}

polled::Message to_polled(const RecallOrder& order, Epoch epoch) {
  return polled::Recall{order, epoch};
}

polled::Message to_polled(const RemovalAcknowledged& order, Epoch epoch) {
  return polled::ForgetRemoval{order, epoch};
}

polled::Message to_polled(const OwnerEnded& order, Epoch epoch) {
  return polled::ForgetOwner{.owner = owner_key(order.partition, order.life), .epoch = epoch};
}

polled::Message to_polled(OrderInEpoch message) {
  return std::visit([&](auto& order) { return to_polled(std::move(order), message.epoch); },
                    message.order);
}

polled::Message to_polled(const AttachRequest& request) {
  return polled::Attach{
      .request = {.run = std::to_string(number(request.run)), .epoch = request.epoch}};
}

polled::Message to_polled(Detached detached) { return polled::Detach{std::move(detached)}; }

}  // namespace

Expected<ConnectWorld> read_connect(std::string_view body) {
  return read_posted_body<ConnectWorld>(body.empty() ? "{}" : body);
}

Expected<InSession<Duration>> read_poll(std::string_view body) {
  return read_posted_body<posted::Poll>(body).and_then(
      [](posted::Poll poll) -> Expected<InSession<Duration>> {
        if (poll.wait_seconds < 0 || poll.wait_seconds > posted::longest_wait_seconds) {
          return out_of_range("wait_seconds",
                              fmt::format("from 0 to {}", posted::longest_wait_seconds),
                              poll.wait_seconds);
        }
        return InSession<Duration>{std::move(poll.session), to_delay(poll.wait_seconds)};
      });
}

Expected<InSession<AttachPart>> read_attach(std::string_view body) {
  return read_posted_body<posted::Attach>(body).and_then(
      [](posted::Attach read) -> Expected<InSession<AttachPart>> {
        if (read.protocol != protocol_version) {
          return out_of_range("protocol", std::to_string(protocol_version), read.protocol);
        }
        if (read.parts < 1) {
          return out_of_range("parts", "at least 1", read.parts);
        }
        if (read.part < 1 || read.part > read.parts) {
          return out_of_range("part", fmt::format("from 1 to parts ({})", read.parts), read.part);
        }
        Attach& attach = read;
        return InSession<AttachPart>{
            std::move(read.session),
            {.attach = std::move(attach), .part = read.part, .parts = read.parts}};
      });
}

Expected<InSession<WorldReport>> read_report(std::string_view body) {
  return read_posted_body<posted::Report>(body).map([](posted::Report read) {
    WorldReport report{.incarnation = read.incarnation, .epoch = read.epoch};
    report.notices.reserve(read.notices.size());
    for (auto& notice : read.notices) {
      std::visit([&](auto& some) { report.notices.emplace_back(std::move(some)); }, notice);
    }
    return InSession<WorldReport>{std::move(read.session), std::move(report)};
  });
}

std::string format_session(std::string session) {
  return json_text(polled::Session{.session = std::move(session)});
}

std::string format_world_messages(std::vector<WorldMessage> messages) {
  polled::Messages answer;
  answer.messages.reserve(messages.size());
  for (auto& message : messages) {
    answer.messages.push_back(
        std::visit([](auto& some) { return to_polled(std::move(some)); }, message));
  }
  return json_text(answer);
}

}  // namespace populace

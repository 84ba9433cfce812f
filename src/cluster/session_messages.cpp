#include "src/cluster/session_messages.hpp"

#include <utility>

#include "messages/overloaded.hpp"
#include "messages/pack/vocabulary.hpp"

namespace populace::cluster {
namespace {

WireAssign to_wire_assign(const Assign& assignment) {
  return {.owner = assignment.owner,
          .life = assignment.life,
          .plan = assignment.blueprint,
          .seed = assignment.seed,
          .cap_max = assignment.cap_max,
          .rises = assignment.rises,
          .controls = assignment.controls};
}

}  // namespace

WireMail to_wire(ZoneMail mail) {
  WireMail sent{.partition = mail.partition};
  auto& inputs = sent.inputs;
  for (auto& input : mail.inputs) {
    std::visit(Overloaded{
                   [&](Assign& assignment) { inputs.emplace_back(to_wire_assign(assignment)); },
                   [&](WorldFlagChanged& change) {
                     inputs.emplace_back(WireFlag{.flag = change.changed,
                                                  .value = change.flags->contains(change.changed),
                                                  .rise = change.rise});
                   },
                   [&](auto& other) { inputs.emplace_back(std::move(other)); },
               },
               input);
  }
  return sent;
}

WireLaunch to_wire(LaunchZone order) {
  WireLaunch sent{.fence = order.fence,
                  .partition = std::move(order.partition),
                  .attachment = order.attachment,
                  .world_flags = std::move(order.world_flags),
                  .clock = order.clock};
  for (const auto& assignment : order.assignments) {
    sent.assignments.push_back(to_wire_assign(assignment));
  }
  return sent;
}

template <class Message>
std::string encode(const Message& payload) {
  return pack(payload);
}

template <class Message>
Expected<Message> decode(std::string_view bytes) try {
  return unpack<Message>(bytes);
} catch (const UnpackError& error) {
  return failure(ErrorCode::unavailable,
                 std::string{"a message from the other node is damaged: "} + error.what());
}

template std::string encode(const Hello&);
template std::string encode(const std::vector<MemberMessage>&);
template std::string encode(const std::vector<HubMessage>&);
template Expected<Hello> decode(std::string_view);
template Expected<std::vector<Event>> decode(std::string_view);
template Expected<std::vector<MemberMessage>> decode(std::string_view);
template Expected<std::vector<HubMessage>> decode(std::string_view);

}  // namespace populace::cluster

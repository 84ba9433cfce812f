#include "src/cluster/letters.hpp"

#include <utility>

#include "messages/overloaded.hpp"
#include "messages/pack/pack.hpp"

namespace populace::cluster {
namespace {

SentAssign sent_form_of(const Assign& assignment) {
  return {.owner = assignment.owner,
          .life = assignment.life,
          .plan = assignment.blueprint,
          .seed = assignment.seed};
}

}  // namespace

SentMail for_sending(ZoneMail mail) {
  SentMail sent{.partition = mail.partition};
  auto& inputs = sent.inputs;
  for (auto& input : mail.inputs) {
    std::visit(Overloaded{
                   [&](Assign& assignment) { inputs.emplace_back(sent_form_of(assignment)); },
                   [&](WorldFlagChanged& change) {
                     inputs.emplace_back(SentFlag{.flag = change.changed,
                                                  .value = change.flags->contains(change.changed)});
                   },
                   [&](auto& other) { inputs.emplace_back(std::move(other)); },
               },
               input);
  }
  return sent;
}

SentLaunch for_sending(LaunchZone order) {
  SentLaunch sent{.fence = order.fence,
                  .partition = std::move(order.partition),
                  .attachment = order.attachment,
                  .world_flags = std::move(order.world_flags),
                  .clock = order.clock};
  for (const auto& assignment : order.assignments) {
    sent.assignments.push_back(sent_form_of(assignment));
  }
  return sent;
}

template <class Letter>
std::string seal(const Letter& letter) {
  return pack(letter);
}

template <class Letter>
Expected<Letter> unseal(std::string_view bytes) try {
  return unpack<Letter>(bytes);
} catch (const UnpackError& error) {
  return failure(ErrorCode::unavailable,
                 std::string{"a message from the other node is damaged: "} + error.what());
}

template std::string seal(const Hello&);
template std::string seal(const std::vector<Up>&);
template std::string seal(const std::vector<Down>&);
template Expected<Hello> unseal(std::string_view);
template Expected<std::vector<Up>> unseal(std::string_view);
template Expected<std::vector<Down>> unseal(std::string_view);

}  // namespace populace::cluster

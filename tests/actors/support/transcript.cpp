#include "tests/actors/support/transcript.hpp"

#include <boost/describe/enum_to_string.hpp>
#include <fmt/format.h>
#include <populace/json.hpp>

#include "messages/overloaded.hpp"

namespace populace::test {
namespace {

using boost::describe::enum_to_string;
using std::to_string;

std::string detail_of(const Spawned& event) { return to_string(number(event.entity)); }
std::string detail_of(const Released& event) { return to_string(number(event.entity)); }
std::string detail_of(const PlacementRefused& event) { return to_string(event.attempts); }
std::string detail_of(const SpawnSetCleared& event) { return to_string(event.defeated); }
std::string detail_of(const DayStarted& event) { return to_string(event.day); }
std::string detail_of(const PhaseChanged& event) { return event.phase; }
std::string detail_of(const BossBuried& event) { return event.lair; }
std::string detail_of(const JobHeader& event) { return to_string(number(event.job)); }
std::string detail_of(const FlagChanged& event) { return (event.value ? '+' : '-') + event.flag; }
std::string detail_of(const WaveStarted& event) { return to_string(event.wave); }
std::string detail_of(const EncounterCleared& event) { return event.name; }
std::string detail_of(const EncounterFailed& event) { return to_string(event.wave); }

std::string detail_of(const Removed& event) {
  return to_string(number(event.entity)) + (event.defeated ? "" : " undefeated");
}

std::string detail_of(const Despawned& event) {
  return fmt::format("{} {}", number(event.entity), enum_to_string(event.reason, ""));
}

std::string detail_of(const AudienceChanged& event) {
  return fmt::to_string(fmt::join(event.audience, " "));
}

std::string detail_of(const BossDefeated& event) {
  return fmt::format("{} {}", event.power, event.lair);
}

}  // namespace

std::string in_words(const Order& order) {
  return std::visit(
      Overloaded{
          [](const SpawnOrder& spawn) {
            return fmt::format("{} {}#{}", spawn.restored ? "restore" : "spawn", spawn.name,
                               number(spawn.ticket.generation));
          },
          [](const RecallOrder& recall) {
            return (recall.despawn ? "despawn " : "hand over ") + to_string(number(recall.entity));
          },
          [](const RemovalAcknowledged& ack) { return "ack " + to_string(number(ack.entity)); },
          [](const OwnerEnded& ended) { return "forget life " + to_string(number(ended.life)); },
      },
      order);
}

std::string in_words(const Event& event) {
  return std::visit([](const auto& some) { return std::string{some.tag} + ' ' + detail_of(some); },
                    event);
}

std::string in_words(const IndexUpdate& update) {
  constexpr std::array ownerships{"owned ", "gone ", "stray "};
  return ownerships.at(number(update.ownership)) + to_string(number(update.entity));
}

std::string in_words(const Dispatch& dispatch) {
  return std::visit(
      Overloaded{
          [](const FlagWrite& write) { return (write.value ? "set " : "clear ") + write.flag; },
          [](const WaveRequest& request) {
            return (request.runs ? "run wave " : "stop wave ") + to_string(request.wave);
          },
          [](const SetEnded& ended) { return "set ended " + to_string(number(ended.life)); },
          [](const BossFell& fall) {
            return std::string{fall.defeated ? "boss fell" : "boss left"};
          },
          [](const GroupSpent& group) { return std::string{group.spent ? "spent" : "revived"}; },
          [](const JournalEntries& entries) {
            std::vector words{in_words(entries.events)};
            for (const auto& answer : entries.answers) {
              words.push_back(answer.request_id + " is " + in_words(answer.outcome));
            }
            return "journal (" + joined(words) + ')';
          },
      },
      dispatch);
}

std::string in_words(const Outcome& outcome) {
  const auto* error = std::get_if<Error>(&outcome);
  return error != nullptr ? std::string{"error "} + enum_to_string(error->code, "")
                          : to_json_line(outcome);
}

std::string in_words(const Answer& answer) { return "answer " + in_words(answer.outcome); }
std::string in_words(const DispatchRow& row) { return in_words(row.dispatch); }
std::string in_words(const Orders& orders) { return in_words(orders.orders); }

std::string in_words(const Outputs& outputs) {
  return joined({in_words(outputs.orders), in_words(outputs.events), in_words(outputs.dispatches),
                 in_words(outputs.answers), outputs.closed ? "closed" : "",
                 outputs.handed_over ? "handed over" : ""});
}

std::string joined(const std::vector<std::string>& parts) {
  std::string text;
  for (const auto& part : parts) {
    text += text.empty() || part.empty() ? part : ", " + part;
  }
  return text;
}

}  // namespace populace::test

#include "messages/json/ticket_text.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <populace/ids.hpp>
#include <type_traits>

#include "messages/number_text.hpp"

namespace populace {
namespace {

template <class Id>
Id take_ticket_part(std::string_view& text) {
  const auto part = text.substr(0, text.find('-'));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return Id{number_from_text<std::underlying_type_t<Id>>(part, 16).value_or(0)};
}

}  // namespace

std::string format_ticket(const Ticket& ticket) {
  return fmt::format("{:x}-{:x}-{:x}-{:x}-{:x}", number(ticket.partition), number(ticket.life),
                     number(ticket.slot), number(ticket.generation), number(ticket.run));
}

std::optional<Ticket> parse_ticket(std::string_view text) {
  auto rest = text;
  const Ticket ticket{.partition = take_ticket_part<PartitionId>(rest),
                      .life = take_ticket_part<LifeId>(rest),
                      .slot = take_ticket_part<SlotIndex>(rest),
                      .generation = take_ticket_part<Generation>(rest),
                      .run = take_ticket_part<RunId>(rest)};
  // Writing it back shows any part that was missing, too large or not a number.
  return format_ticket(ticket) == text ? std::optional{ticket} : std::nullopt;
}

}  // namespace populace

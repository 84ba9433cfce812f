#pragma once

#include <optional>
#include <populace/ticket.hpp>
#include <string>
#include <string_view>

namespace populace {

/// A ticket as one word, so that games in any language keep it without looking inside.
std::string format_ticket(const Ticket& ticket);

std::optional<Ticket> parse_ticket(std::string_view text);

}  // namespace populace

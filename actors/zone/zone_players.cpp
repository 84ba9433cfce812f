// How a zone tells its spawners of players.

#include "actors/zone/zone_state.hpp"

namespace populace {

void Zone::on(PlayerNews& news) { players_.put(news.player, std::move(news.player_state)); }

void Zone::on(PlayerWalked& news) { players_.move(news.player, news.place); }

void Zone::on(PlayerFlagChanged& news) { players_.set_flag(news.player, news.flag, news.value); }

bool Zone::is_about_a_player(const ZoneInput& input) {
  return std::holds_alternative<PlayerWalked>(input) || std::holds_alternative<PlayerNews>(input) ||
         std::holds_alternative<PlayerFlagChanged>(input);
}

void Zone::send_player_news() {
  if (players_.has_news()) {
    for (auto& [life, changes] : players_.take_news(self_.now())) {
      tell(life, std::move(changes));
    }
  }
}

}  // namespace populace

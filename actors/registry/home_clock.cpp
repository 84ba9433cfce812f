#include "actors/registry/home_clock.hpp"

#include <algorithm>
#include <utility>

#include "actors/clock.hpp"

namespace populace {
namespace {

ClockRow recovered_clock(const Self& self, StoredState& stored) {
  const auto& options = self.settings().options.clock;
  const auto now = self.now();
  const auto start = self.settings().calendar.start();
  const GameClock fresh{.real_anchor = now,
                        .game_anchor = start,
                        .speed = options.speed,
                        .day_seconds = options.day_seconds};
  auto row = stored.home.only<ClockRow>().value_or(
      ClockRow{.clock = fresh, .announced = start, .configured_speed = options.speed});
  const bool new_speed = std::exchange(row.configured_speed, options.speed) != options.speed;
  if (new_speed || !options.runs_while_down || row.clock.day_seconds != options.day_seconds) {
    const auto ran_until = options.runs_while_down ? now : stored.last_time().value_or(now);
    row.clock = {
        .real_anchor = now,
        .game_anchor = row.clock.at(ran_until),
        .speed = std::min(new_speed ? options.speed : row.clock.speed, options.day_seconds),
        .day_seconds = options.day_seconds};
  }
  return row;
}

}  // namespace

HomeClock::HomeClock(HomePartition& home, StoredState& stored, bool durable)
    : home_{&home},
      row_{recovered_clock(home.self(), stored)},
      heartbeat_{durable && !home.settings().options.clock.runs_while_down} {}

void HomeClock::start() {
  home_->put(row_);
  launch();
}

Handled HomeClock::forward(decltype(ToClock::command) command, const Request& request) {
  home_->callers().expect_answer(request, HomeActor::clock);
  home_->self().send(*actor_, ToClock{.request = request, .command = std::move(command)});
  return std::nullopt;
}

void HomeClock::take(ClockStep& step) {
  if (step.row != row_ || heartbeat_) {
    row_ = step.row;
    home_->put(row_);
  }
  home_->raise(std::move(step.events));
  home_->answer(std::move(step.answer));
}

void HomeClock::on_down(const caf::actor_addr& actor) {
  if (actor_.is(actor)) {
    home_->callers().answer_instead_of(
        HomeActor::clock, Error{.code = ErrorCode::unavailable, .message = "the clock failed"});
    launch();
  }
}

void HomeClock::launch() {
  const auto& self = home_->self();
  actor_ = Child{spawn_clock(self.system(), self.environment(),
                             {.registry = self.handle(),
                              .ticker = home_->ticker(),
                              .row = row_,
                              .heartbeat = heartbeat_})};
  self.watch(*actor_);
}

}  // namespace populace

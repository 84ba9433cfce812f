#include "src/service/tick_loop.hpp"

#include <algorithm>
#include <populace/caf_types.hpp>
#include <utility>

#include "actors/protocol/timers.hpp"
#include "actors/runtime/thread_logger.hpp"
#include "src/service/scoped_value.hpp"

namespace populace {

/// The game's address: the actor that fills the inbox.
class SpawnerService::Loop::InboxActor final : public ActorState {
 public:
  static constexpr const char* name = "inbox";

  InboxActor(Self self, std::shared_ptr<Inbox> inbox)
      : ActorState{std::move(self)}, inbox_{std::move(inbox)} {}

  caf::behavior make_behavior() override {
    return frequent([this](EventBatch& events) { inbox_->mail.emplace_back(std::move(events)); },
                    [this](Orders& orders) { inbox_->mail.emplace_back(std::move(orders)); },
                    [this](Reply& reply) {
                      if (const auto awaited = inbox_->replies.find(reply.id);
                          awaited != inbox_->replies.end()) {
                        awaited->second = std::move(reply.outcome);
                      }
                    },
                    [this](AttachRequest request) { inbox_->mail.emplace_back(request); },
                    [this](EventsMissed /*missed*/) {
                      self_.log().warn("some events after `events_after` are no longer kept");
                    });
  }

 private:
  std::shared_ptr<Inbox> inbox_;
};

SpawnerService::Loop::Loop(World& world, ServiceSetup& setup)
    : store_{setup.store},
      owns_link_{!setup.link},
      link_{std::move(setup.link)},
      stopwatch_{std::move(setup.stopwatch)} {
  if (!link_) {
    link_ =
        std::make_shared<WorldLink>(world, WorldLinkOptions{.clock = [this] { return time(); }});
  }
}

SpawnerService::Loop::~Loop() {
  if (owns_link_ && actors_.registry) {
    send_report();  // a kill since the last poll would end with the link
  }
  system_.run();
  stop(actors_.registry);
  stop(inbox_actor_);
}

Expected<void> SpawnerService::Loop::start(SpawnerOptions options, ServiceSetup setup) {
  const Log log{std::move(setup.logger)};
  inbox_actor_ = spawn<InboxActor>(
      system_.system(), std::make_shared<const Environment>(Environment{.log = log}), inbox_);
  const bool keeps_rows = setup.store || setup.restarts_actors;
  if (!setup.store) {
    options.kept_events = 0;  // only a later service could ask for them
  }
  return launch(system_.system(), std::move(options),
                {.placement = std::move(setup.placement),
                 .log = log,
                 .store = std::move(setup.store),
                 .instruments = std::move(setup.instruments),
                 .world = inbox_actor_,
                 .subscribers = {{inbox_actor_, {.batched = true, .after = setup.events_after}}},
                 .virtual_start = setup.start,
                 .keeps_rows = keeps_rows,
                 // Its world answers every order before time moves on.
                 .order_window = 0})
      .map([this](Launched launched) {
        actors_ = std::move(launched);
        release_thread_logger();
      });
}

bool SpawnerService::Loop::poll(Time now, std::optional<std::chrono::nanoseconds> budget) {
  auto& time = *actors_.environment->time;
  if (in_handler_ || in_world_) {
    return true;  // the poll or call that is under way goes on
  }
  const auto end = budget ? std::optional{stopwatch_() + *budget} : std::nullopt;
  const auto in_budget = [&] { return !end || stopwatch_() < *end; };
  const auto target = now + actors_.ahead;
  const auto timer_due = [&] { return time.next_deadline() && *time.next_deadline() <= target; };

  drain();
  for (bool first = true; timer_due() && (first || in_budget()); first = false) {
    time.advance_to(*time.next_deadline());
    tick(false);
  }
  time.advance_to(target);
  for (bool first = true; time.has_background_work() && !timer_due() && (end ? in_budget() : first);
       first = false) {
    tick(true);
  }
  return timer_due() || time.has_background_work();
}

std::optional<Time> SpawnerService::Loop::next_deadline() const {
  const auto deadline = actors_.environment->time->next_deadline();
  return deadline ? std::optional{*deadline - actors_.ahead} : std::nullopt;
}

template <class Message>
Outcome SpawnerService::Loop::ask(Message message) {
  if (!in_handler_ && !in_world_) {
    drain();
  }
  send_report();
  const auto id = message.id = last_call_ = CallId{number(last_call_) + 1};
  inbox_->replies[id] =
      Error{.code = ErrorCode::unavailable,
            .message = "the store or an actor has failed; the command may yet take effect"};
  send_as(inbox_actor_, actors_.registry, std::move(message));
  system_.run();
  return std::move(inbox_->replies.extract(id).mapped());
}

Outcome SpawnerService::Loop::execute(Call call, bool settle) {
  auto outcome = ask(std::move(call));
  if (settle && !in_world_) {
    in_handler_ ? spawn_ahead() : drain();
  }
  return outcome;
}

Expected<void> SpawnerService::Loop::sync() {
  if (link_->holds_reports_back()) {
    return failure(ErrorCode::unavailable,
                   "this spawn has reported an entity that may be the one it is making; ask again "
                   "once it has returned");
  }
  auto outcome = ask(Sync{});
  if (auto* error = std::get_if<Error>(&outcome)) {
    return tl::unexpected{std::move(*error)};
  }
  return {};
}

void SpawnerService::Loop::post(Command command) {
  send_report();
  send_anonymously(actors_.registry, Call{.command = std::move(command)});
  if (++posted_ == most_posted) {
    posted_ = 0;
    system_.run();
  }
}

void SpawnerService::Loop::replace_world(std::shared_ptr<WorldLink> link) {
  send_report();
  world_away_ = !link;
  if (link) {
    link_ = std::move(link);
    owns_link_ = false;
  }
  send_as(inbox_actor_, actors_.registry, ConnectWorld{});
}

void SpawnerService::Loop::drain() {
  auto& mail = inbox_->mail;
  posted_ = 0;
  while (true) {
    deliver_events();
    send_report();
    system_.run();
    if (mail.empty()) {
      if (!actors_.environment->time->take_expectation()) {
        return;
      }
      send_anonymously(actors_.ticker, Settled{});
    }
    while (!mail.empty()) {
      auto next = std::move(mail.front());
      mail.pop_front();
      searched_ = std::max<std::ptrdiff_t>(searched_ - 1, 0);
      deliver(next);
    }
  }
}

void SpawnerService::Loop::send_report() {
  if (auto report = link_->take_report()) {
    send_as(inbox_actor_, actors_.registry, std::move(*report));
  }
}

void SpawnerService::Loop::deliver(Mail& mail) {
  if (auto* batch = std::get_if<EventBatch>(&mail)) {
    events_.swap(batch->events);
    next_event_ = 0;
    deliver_events();
    return;
  }
  if (world_away_) {
    return;
  }
  const ScopedValue during{in_world_, true};
  const auto link = link_;  // a callback may replace it
  if (const auto* orders = std::get_if<Orders>(&mail)) {
    link->carry_out(*orders);
  } else if (auto attach = link->attach(std::get<AttachRequest>(mail))) {
    send_as(inbox_actor_, actors_.registry, std::move(*attach));
  }
}

void SpawnerService::Loop::deliver_events() {
  if (events_.empty()) {
    return;
  }
  // Counted in members, so that the rest still arrive after a handler has thrown.
  const ScopedValue during{in_handler_, true};
  for (; next_event_ < events_.size(); ++next_event_, next_handler_ = 0) {
    while (next_handler_ < handlers_.size()) {
      handlers_[next_handler_++](events_[next_event_]);
    }
  }
  events_ = std::vector<Event>{};
  next_event_ = 0;
}

/// A call from within a handler gets its first wave, like any other. Events and despawns keep their
/// place in the queue, so that no `Spawned` arrives for an entity that populace has taken away.
void SpawnerService::Loop::spawn_ahead() {
  // By index, because the game's callbacks may add to the inbox.
  while (searched_ < std::ssize(inbox_->mail)) {
    if (auto* waiting = std::get_if<Orders>(&inbox_->mail[searched_++])) {
      Mail ahead = Orders{.epoch = waiting->epoch};
      for (auto& order : std::exchange(waiting->orders, {})) {
        auto& into = std::holds_alternative<SpawnOrder>(order) ? std::get<Orders>(ahead) : *waiting;
        into.orders.push_back(std::move(order));
      }
      deliver(ahead);
    }
  }
  send_report();
  system_.run();
}

void SpawnerService::Loop::tick(bool idle) {
  send_anonymously(actors_.ticker, Tick{.idle = idle});
  drain();
}

}  // namespace populace

#include "tests/faults/simulation.hpp"

#include <algorithm>
#include <populace/memory_store.hpp>

#include "tests/faults/audit.hpp"
#include "tests/faults/client.hpp"
#include "tests/faults/fixture.hpp"
#include "tests/faults/lossy_link.hpp"
#include "tests/faults/stores.hpp"
#include "tests/faults/trace.hpp"
#include "tests/faults/wave_checker.hpp"

namespace populace::test {
namespace {

class Simulation {
 public:
  Simulation(std::uint64_t seed, Flaw flaw)
      : context_{.dice = Dice{seed}}, world_file_{fixture::world_file(seed)}, flaw_{flaw} {
    if (flaw == Flaw::one_spawner_is_late) {
      world_file_.populations.front().respawn_seconds += 6;  // after `promises_` has read it
    } else if (flaw == Flaw::the_cap_is_one_too_high) {
      ++world_file_.caps.at(fixture::cap);
    }
  }

  Verdict run() {
    for (int round = 0; round < 2 && findings_.verdict().broken.empty(); ++round) {
      run_with_faults();
      run_without_faults();
    }
    return findings_.verdict();
  }

 private:
  void run_with_faults() {
    context_.rates = FaultRates::draw(dice());
    slots_.set_recovered(false);
    for (int step = 0; step < 150; ++step) {
      pass(dice().up_to(longest_step));
      if (dice().chance(context_.rates.world_restart)) {
        restart_game();
      }
      for (auto deeds = dice().between(0, 3); deeds > 0; --deeds) {
        run_turns(dice().between(0, 6));
        do_something();
      }
      settle();
    }
  }

  void run_without_faults() {
    context_.rates = {};
    rest(30);
    client_.repeat_players();
    rest(5);
    slots_.set_recovered(true);
    // The audit needs a clock that stands still, with no timer left on it.
    for (const auto& command :
         {Command{SetSpeed{.speed = 0}}, Command{SkipTime{.game_hours = fixture::ore_hours}}}) {
      findings_.require(client_.command_the_clock(command), "every command is answered",
                        "the clock's");
      rest(1);
    }
    rest(3);
    for (const auto* creature : slots_.owned()) {
      if (creature->order.name == "wolves" || creature->order.name == "ghosts") {
        game_.kill(creature->entity);  // so that many spawns are due at once
      }
    }
    rest(32);
    slots_.check_at_rest();
    audit(context_.now, *process_, game_, slots_, promises_, findings_);
    promises_.came_to_rest();
  }

  void rest(int steps) {
    for (; steps > 0; --steps) {
      pass(longest_step);
      client_.repeat_open_commands();
      for (const auto* creature : slots_.owned()) {
        if (promises_.sets.contains(creature->order.name) ||
            fixture::is_wave(creature->order.name)) {
          game_.kill(creature->entity);
        }
      }
      settle();
    }
  }

  void do_something() {
    const auto entity = game_.any_entity();
    if (const auto roll = dice().between(0, 9); roll < 4) {
      client_.give_a_command();
    } else if (roll == 4) {
      client_.repeat_an_old_command();
    } else if (roll == 5) {
      client_.repeat_open_commands();
    } else if (entity && roll == 6) {
      game_.link().update_entity({.entity = *entity, .facing = 90});
    } else if (entity) {
      game_.kill(roll == 7 ? any_quarry().value_or(*entity) : *entity);
    }
  }

  /// Waves and leaders are hunted first, or few would get to their last wave or their cooldown.
  [[nodiscard]] std::optional<EntityId> any_quarry() const {
    for (const auto* creature : slots_.owned()) {
      if (fixture::is_wave(creature->order.name) || creature->order.kind == fixture::leader) {
        return creature->entity;
      }
    }
    return std::nullopt;
  }

  void pass(Duration time) {
    context_.now += time;
    if (process_) {
      process_->advance_to(context_.now);
    } else if (context_.now >= back_at_) {
      trace_("start");
      auto disk = flaw_ == Flaw::store_acknowledges_before_it_syncs
                      ? std::make_shared<UnsyncedStore>(disk_)
                      : disk_;
      store_ = std::make_shared<FaultyStore>(std::move(disk), context_, findings_);
      process_.emplace(world_file_, store_, context_.now, promises_.last_event);
    }
  }

  void crash() {
    trace_("crash");
    findings_.count("crashes");
    store_->crash();
    process_.reset();
    back_at_ = context_.now + dice().up_to(std::chrono::seconds{dice().chance(0.2) ? 8 : 1});
  }

  void restart_game() {
    trace_("restart of the game");
    findings_.count("restarts of the game");
    game_.restart();
    to_world_.cut();
    if (process_) {
      process_->reconnect_world();
    }
  }

  /// False once nothing is left to do at this instant.
  bool run_turns(std::int64_t turns) {
    for (; turns > 0; --turns) {
      carry_mail();
      if (!process_ || !process_->run_one()) {
        return false;
      }
      if (store_->crashed() || dice().chance(context_.rates.crash)) {
        crash();
      } else if (dice().chance(context_.rates.actor_failure) && process_->fail_next_actor()) {
        trace_("failure of an actor");
        findings_.count("failures of an actor");
        excused_until_ = context_.now + 2 * longest_step;
      }
    }
    return true;
  }

  void settle() {
    findings_.require(!run_turns(100'000), "the actors come to rest", "they go on");
    if (!can_order()) {
      return;
    }
    const auto* overdue = slots_.overdue();
    findings_.require(overdue == nullptr, "every deadline is kept", "after {}",
                      overdue != nullptr ? who(*overdue) : "");
    promises_.settled();
    slots_.check_settled(game_.players());
  }

  bool can_order() {
    if (!process_ || context_.now < excused_until_) {
      return false;
    }
    const auto status = std::get<Status>(process_->ask(GetStatus{}));
    return !status.store_error && std::ranges::all_of(status.zones, &ZoneStatus::attached);
  }

  void carry_mail() {
    if (process_) {
      collect_mail();
    }
    while (const auto mail = to_world_.receive()) {
      trace_.message("world gets", *mail);
      if (const auto* orders = std::get_if<Orders>(&*mail)) {
        game_.link().carry_out(*orders);
      } else if (auto attach = game_.link().attach(std::get<AttachRequest>(*mail))) {
        from_world_.send(std::move(*attach));
      }
    }
    if (auto report = game_.link().take_report()) {
      from_world_.send(std::move(*report));
    }
    while (auto mail = from_world_.receive()) {
      trace_.message("world says", *mail);
      if (std::holds_alternative<Attach>(*mail) && world_file_.spawn_budget > 0) {
        // This tick's budget may have gone on orders that the last epoch never got.
        excused_until_ =
            std::max(excused_until_, context_.now + to_delay(world_file_.tick_seconds));
      }
      if (process_) {
        process_->send(std::move(*mail));
      }
    }
    for (auto& call : client_.take_calls()) {
      trace_.message("command", call.command);
      if (process_) {
        process_->send(std::move(call));
      }
    }
  }

  void collect_mail() {
    while (const auto mail = process_->take_for_client()) {
      std::visit([this](const auto& some) { hear(some); }, *mail);
    }
    while (const auto mail = process_->take_for_world()) {
      trace_.message("world is sent", *mail);
      if (const auto* orders = std::get_if<Orders>(&*mail)) {
        slots_.sent(*orders);
      }
      to_world_.send(*mail);
    }
  }

  void hear(const Reply& reply) {
    trace_.message("answer", reply.outcome);
    if (!dice().chance(context_.rates.loss)) {
      client_.hear(reply);
    }
  }

  void hear(const EventBatch& batch) {
    for (const auto& event : batch.events) {
      trace_.message("event", event);
      promises_.heard(event);
      slots_.heard(event);
      waves_.heard(event);
    }
  }

  void hear(const EventsMissed& missed) {
    findings_.require(false, "a reader misses no event and gets none twice",
                      "it goes on with {} after {}", missed.next, promises_.last_event);
  }

  Dice& dice() { return context_.dice; }

  FaultContext context_;
  SpawnerOptions world_file_;
  Flaw flaw_;
  Trace trace_{context_};
  Findings findings_{context_};
  Promises promises_{world_file_, context_, findings_};
  SlotChecker slots_{context_, promises_, findings_};
  WaveChecker waves_{promises_, findings_};
  Game game_{context_, slots_};
  Client client_{context_, world_file_, game_, slots_, promises_, findings_};
  LossyLink<ToWorld> to_world_{context_};
  LossyLink<FromWorld> from_world_{context_};

  std::shared_ptr<Store> disk_ = std::make_shared<MemoryStore>();
  std::shared_ptr<FaultyStore> store_;
  std::optional<Process> process_;
  Time back_at_;
  Time excused_until_;  ///< deadlines, after an actor has failed or a budget was wasted
};

}  // namespace

Verdict simulate_faults(std::uint64_t seed, Flaw flaw) { return Simulation{seed, flaw}.run(); }

}  // namespace populace::test

#include "actors/registry.hpp"

#include <populace/caf_types.hpp>
#include <populace/memory_store.hpp>
#include <utility>

#include "actors/committer.hpp"
#include "actors/protocol/timers.hpp"
#include "actors/registry/attach_effects.hpp"
#include "actors/registry/command_runner.hpp"
#include "actors/registry/dispatches.hpp"
#include "actors/registry/inline_committer.hpp"
#include "actors/registry/supervisor.hpp"
#include "messages/earlier.hpp"
#include "src/rules/validation/validate.hpp"

namespace populace {
namespace {

/// None where an `InlineCommitter` will do.
Child launch_committer(const Self& self, RegistryStart& start) {
  if (!self.environment()->keeps_rows) {
    return {};
  }
  CommitterStart committer{.registry = self.handle(),
                           .ticker = start.ticker,
                           .store = start.store ? start.store : std::make_shared<MemoryStore>(),
                           .fences = std::move(start.stored.fences)};
  if (start.store) {
    committer.journal = Journal{start.stored.journal, self.settings().options};
  }
  return Child{
      spawn_committer(self.system(), self.environment(), std::move(committer),
                      start.commits_on_own_thread ? Launch::on_own_thread : Launch::at_once)};
}

/// Gives each message to the part that it is for, and is the router's way to the other parts.
class Registry final : public ActorState, RouterHost {
 public:
  static constexpr const char* name = "registry";

  /// A first start is a recovery from an empty store.
  Registry(Self self, RegistryStart start)
      : ActorState{std::move(self)},
        ticker_{start.ticker},
        committer_{launch_committer(self_, start)},
        state_{self_, start, committer_ ? *committer_ : self_.handle(), *this},
        alarm_{*ticker_} {
    self_.watch(*ticker_);
    if (committer_) {
      self_.watch(*committer_);
    }
    for (const auto& [subscriber, subscription] : start.subscribers) {
      state_.subscribers.subscribe(subscriber, subscription).map_error([&](const Error& error) {
        self_.log().warn("subscribe failed: " + error.message);
      });
    }
    state_.clock.start();
    supervisor_.start_stored_zones(std::move(start.stored.zones));
    if (state_.home.in_cluster()) {
      const auto last_applied = start.stored.home.only<WorldFileRow>().value_or(WorldFileRow{});
      state_.home.send_to_hub(WorldFileApplied{.digest = last_applied.digest});
    }
    if (!start.keeps_world_file) {
      commands_.apply_first_world_file(std::move(start.world_file),
                                       start.stored.last_time().has_value());
    }
    connect(start.world, {}, self_.now());
    flush();
  }

  caf::behavior make_behavior() override {
    // CAF tries them in turn, so the most frequent come first.
    using Traffic = boost::mp11::mp_list<Batch, Committed, WorldReport, Call, ClockStep, BossStep,
                                         GeneratorStep, Wake>;
    using Rare = boost::mp11::mp_list<ConnectWorld, Attach, Subscribe, Sync, StoreStatus, Load,
                                      Loaded, Settled, ResumeWorld, ZonesStopping, ZonesClaimed,
                                      BypassOpened, BypassedNotices, SubscribeNode, RepeatProbe>;
    return handlers_for(boost::mp11::mp_append<Traffic, Rare>{});
  }

  bool on_command(Command& command) override {
    held_.run_or_hold({.command = std::move(command), .caller = self_.promise()});
    flush();
    return true;
  }

  void on_down(const caf::actor_addr& other, bool failed) override {
    if (ticker_.is(other) || committer_.is(other)) {
      self_.fail({.code = ErrorCode::unavailable, .message = "its ticker or committer has ended"});
      return;
    }
    state_.subscribers.forget(other);
    state_.router.on_down(other);
    if (failed) {
      supervisor_.on_failed(other);
    }
    flush();
  }

 private:
  template <class... Messages>
  caf::message_handler handlers_for(boost::mp11::mp_list<Messages...> /*messages*/) {
    return frequent([this](Messages& message) {
      take(message);
      flush();
    }...);
  }

  /// Ends each handler: commits what it changed, and then sends its mail to the zones.
  void flush() {
    const auto hold_ends = held_.review();
    auto& mailer = state_.router.zones();
    state_.home.flush();
    mailer.flush();
    if (state_.home.in_cluster()) {
      state_.home.flush();  // mail for other nodes goes with a commit
    }
    if (mailer.any_delayed() && !std::exchange(awaits_settling_, true)) {
      self_.send(*ticker_, WakeWhenSettled{});
    }
    alarm_.set(
        self_,
        earlier(hold_ends, earlier(earlier(state_.router.next_resend(), supervisor_.next_restart()),
                                   state_.next_deadline())));
  }

  // -- from callers

  void take(Call& call) {
    auto sender = self_.sender();
    if (const auto problems = validate_request_id(call.request_id); !problems.empty()) {
      sender ? self_.send(sender, Reply{.id = call.id, .outcome = to_error(problems)})
             : self_.log().warn("a call failed: " + to_error(problems).message);
      return;
    }
    IncomingCommand incoming{.command = std::move(call.command),
                             .request_id = std::move(call.request_id)};
    // Even without a sender to answer, a `request_id` must be remembered.
    if (sender || !incoming.request_id.empty()) {
      incoming.caller = CallSender{.actor = std::move(sender), .id = call.id};
    }
    held_.run_or_hold(std::move(incoming));
  }

  void take(const Sync& request) {
    auto promise = self_.promise();
    commands_.sync(promise ? Caller{std::move(*promise)}
                           : CallSender{.actor = self_.sender(), .id = request.id});
  }

  void take(const Subscribe& subscription) {
    const auto subscriber = self_.sender();
    const auto done = subscriber ? state_.subscribers.subscribe(subscriber, subscription)
                                 : failure(ErrorCode::invalid_argument, "it has no sender");
    if (done) {
      return;
    }
    if (auto promise = self_.promise()) {
      promise->deliver(to_caf_error(done.error()));
    } else {
      self_.log().warn("subscribe failed: " + done.error().message);
    }
  }

  void take(SubscribeNode subscription) {
    state_.subscribers.subscribe_node(self_.sender(), subscription.after);
  }

  // -- from worlds

  void take(WorldReport& report) {
    held_.run_before(report);
    state_.router.take(report);
  }

  void take(const BypassedNotices& bypassed) {
    held_.run_before(bypassed);
    state_.router.take(bypassed);
  }

  void take(BypassOpened opened) { state_.router.take(opened); }
  void take(const RepeatProbe& returned) { state_.router.take(returned); }
  void take(const ConnectWorld& request) { connect(self_.sender(), request, self_.now()); }
  void take(const ResumeWorld& resumed) { connect(self_.sender(), resumed.request, resumed.since); }

  void connect(const caf::actor& world, const ConnectWorld& request, Time since) {
    if (world) {
      state_.router.connect(
          world, request, since,
          {.owner = state_.home.counters().owner, .anchor = state_.bosses.newest_anchor()});
    }
  }

  void take(const Attach& attach) {
    if (state_.router.attach(self_.sender(), attach)) {
      state_.bosses.repeat_day();
    }
  }

  // -- in place of the committer

  void take(Batch& batch) {
    inline_committer_.commit(batch);
    release(batch.outputs);
  }

  void take(Load load) { self_.send(self_.sender(), inline_committer_.load(load.partition)); }

  // -- from the committer

  void take(Committed& committed) {
    for (auto& outputs : committed.outputs) {
      release(outputs);
    }
  }

  /// In this order, an event finds the index up to date, its command answered and its entity not
  /// yet recalled.
  void release(Outputs& outputs) {
    for (const auto& update : outputs.index_updates) {
      state_.router.update_index(update);
      state_.bosses.note(update);
    }
    for (auto& dispatch : outputs.dispatches) {
      apply_dispatch(state_, outputs.partition, std::move(dispatch));
    }
    for (auto& answer : outputs.answers) {
      state_.callers.deliver(std::move(answer), true);
    }
    for (const auto& event : outputs.events) {
      state_.bosses.note(event);
    }
    if (!outputs.events.empty()) {
      state_.add_to_history(outputs.events);
      state_.subscribers.publish(std::move(outputs.events));
    }
    state_.router.send_orders(outputs);
    if (outputs.closed) {
      // Requests that were sent to it after it closed have nothing left to change.
      state_.callers.answer_instead_of(outputs.partition, std::monostate{});
      state_.home.erase(PartitionRow{.id = outputs.partition});
      state_.zones.remove(outputs.partition);
    }
    if (outputs.drained) {
      state_.instances.note_drained(*state_.zones.find(outputs.partition));
    }
    if (outputs.asleep) {
      state_.instances.note_asleep(*state_.zones.find(outputs.partition));
    }
    if (outputs.frees_mail) {
      state_.home.release_mail();
    }
  }

  void take(const StoreStatus& status) {
    if (status.error && state_.home.in_cluster()) {
      self_.fail(*status.error);  // whoever claims the home partition next reads what was committed
      return;
    }
    if (status.error) {
      self_.log().error("the store fails, so nothing is ordered until it works: " +
                        status.error->message);
    } else {
      self_.log().warn("the store works again");
    }
    commands_.set_store_error(status.error ? std::optional{status.error->message} : std::nullopt);
    state_.router.suspend(status.error.has_value());
  }

  void take(Loaded& loaded) { supervisor_.take(loaded); }

  // -- from the other actors

  void take(ClockStep& step) {
    state_.clock.take(step);
    state_.zones.set_clock(state_.clock.game_clock());
    state_.bosses.reach_day(state_.clock.today());
  }

  void take(BossStep& step) { state_.bosses.take(step); }
  void take(GeneratorStep& step) { state_.garrisons.take(step); }
  void take(ZonesClaimed& claimed) { supervisor_.take(claimed); }

  void take(const ZonesStopping& stopping) {
    for (const auto partition : stopping.partitions) {
      state_.launcher.stop(partition);
    }
  }

  void take(Wake /*wake*/) {
    alarm_.rang();
    state_.router.wake();
    supervisor_.wake();
    state_.pass_deadlines(false);
  }

  void take(Settled /*settled*/) {
    awaits_settling_ = false;
    state_.router.zones().next_burst();
  }

  // -- for the router

  Epoch next_epoch() override { return state_.home.next(&CountersRow::epoch); }
  void note_epoch(Epoch used) override { state_.home.raise_epoch_to(used); }
  void note_removed(EntityId entity) override { state_.bosses.note_removed(entity); }
  void send_to_hub(HubInput input) override { state_.home.send_to_hub(std::move(input)); }

  void before_attach(const ConnectedWorld& world, const Attach& attach) override {
    apply_attach(state_, world, attach);
  }

  [[nodiscard]] std::int64_t slots_in(const InstanceRef& place) const override {
    return state_.owners.directory().slots_in(place);
  }

  void order_after_commit(Epoch epoch, Order order) override {
    state_.home.order(epoch, std::move(order));
  }

  void expect_answer(const Request& request, PartitionId from) override {
    state_.callers.expect_answer(request, from);
  }

  Child ticker_;
  Child committer_;
  InlineCommitter inline_committer_;
  HomeState state_;
  Supervisor supervisor_{state_};
  CommandRunner commands_{state_};
  HeldCommands held_{self_, state_.router, state_.launcher,
                     [this](IncomingCommand incoming) { commands_.run(std::move(incoming)); }};
  bool awaits_settling_ = false;
  Alarm alarm_;
};

}  // namespace

caf::actor spawn_registry(caf::actor_system& system, EnvironmentPtr environment,
                          RegistryStart start) {
  return spawn<Registry>(system, std::move(environment), std::move(start));
}

}  // namespace populace

#include "src/cluster/front.hpp"

#include <algorithm>
#include <deque>
#include <fmt/core.h>
#include <map>
#include <optional>
#include <populace/caf_types.hpp>

#include "actors/registry/callers.hpp"
#include "actors/registry/subscribers.hpp"
#include "messages/command_type.hpp"
#include "messages/is_one_of.hpp"
#include "messages/overloaded.hpp"
#include "src/cluster/local_worlds.hpp"

namespace populace::cluster {
namespace {

constexpr std::size_t most_open_commands = 100'000;

bool is_safe_to_repeat(const Command& command) {
  if (is_one_of<RemoveEntity, UpdateEntity>(command)) {
    return !unticketed_entity_in(command);
  }
  return is_one_of<TryGetSpawnerOf, ListSpawners, ListEntities, Explain, GetClock, GetFlags,
                   GetBoss, GetJob, GetTowns, GetStatus, MovePlayer, RemovePlayer, DrainNode,
                   GetSchedules, GetSpawner, GetHistory>(command);
}

Error unavailable(std::string message) {
  return {.code = ErrorCode::unavailable, .message = std::move(message)};
}

class Front final : public ActorState {
 public:
  static constexpr const char* name = "front";

  Front(Self self, FrontStart start)
      : ActorState{std::move(self)},
        node_{std::move(start.node)},
        lease_{start.lease},
        on_contact_{std::move(start.on_contact)},
        on_started_{std::move(start.on_started)},
        subscribers_{subscribers_for(self_, start.kept_events)},
        worlds_{self_, member_, start.resend_after} {
    self_.watch(*node_);
    for (auto& [actor, subscription] : start.subscribers) {
      submit({.command = GetStatus{}, .sender = actor, .subscription = std::move(subscription)});
    }
  }

  ~Front() override { report_start(failure(ErrorCode::unavailable, "the node was stopped")); }

  caf::behavior make_behavior() override {
    using Traffic = boost::mp11::mp_list<ToClient, WorldReport, Call, Renewal>;
    using Rare =
        boost::mp11::mp_list<ConnectWorld, Attach, Subscribe, SessionOpened, Resigning, Halt>;
    return handlers_for(boost::mp11::mp_append<Traffic, Rare>{});
  }

  bool on_command(Command& command) override {
    submit({.command = std::move(command), .caller = self_.promise(), .sender = self_.sender()});
    return true;
  }

  void on_down(const caf::actor_addr& other, bool /*failed*/) override {
    if (node_.is(other)) {
      take(Halt{.error = unavailable("the node has failed")});
    } else if (other == member_.address()) {
      lose_session();
    } else {
      subscribers_.forget(other);
      forget_world(other);
    }
  }

 private:
  struct OpenCommand {
    Command command{};
    std::optional<Caller> caller{};
    std::string request_id{};
    caf::actor sender{};
    /// Starts when the command is answered, since this node has all the home's events by then.
    std::optional<Subscribe> subscription{};
    Time since{};
    ClientId client{};
  };

  static Subscribers subscribers_for(const Self& self, std::int64_t kept_events) {
    PartitionRows no_events;
    return {self, kept_events, no_events};
  }

  template <class... Messages>
  caf::message_handler handlers_for(boost::mp11::mp_list<Messages...> /*messages*/) {
    return {[this](Messages& message) { take(message); }...};
  }

  // -- commands and subscriptions

  void take(Call& call) {
    OpenCommand open{.command = std::move(call.command),
                     .request_id = std::move(call.request_id),
                     .sender = self_.sender()};
    if (open.sender) {
      open.caller = CallSender{.actor = open.sender, .id = call.id};
    }
    submit(std::move(open));
  }

  void take(Subscribe& subscription) {
    if (const auto sender = self_.sender()) {
      submit({.command = GetStatus{},
              .caller = self_.promise(),
              .sender = sender,
              .subscription = std::move(subscription)});
    }
  }

  void submit(OpenCommand open) {
    open.since = self_.now();
    if (waiting_.size() + sent_.size() >= most_open_commands && !open.subscription) {
      finish(open, unavailable("too many commands are waiting"));
    } else if (member_) {
      send(std::move(open));
    } else {
      waiting_.push_back(std::move(open));
    }
  }

  void send(OpenCommand open) {
    if (open.subscription && !std::exchange(has_had_subscriber_, true)) {
      subscribe_at_home();
    }
    last_call_ = CallId{number(last_call_) + 1};
    Call call{.id = last_call_, .command = open.command, .request_id = open.request_id};
    if (auto* removal = std::get_if<RemoveEntity>(&call.command)) {
      removal->seconds_ago += to_seconds(self_.now() - open.since);
    }
    // A world's calls use its own proxy, so that replies stay in order with its orders.
    open.client = open.subscription ? ClientId{} : worlds_.client_id_of(open.sender.address());
    self_.send(member_, FromClient{.client = open.client, .message = std::move(call)});
    sent_.emplace(last_call_, std::move(open));
  }

  void subscribe_at_home() {
    self_.send(member_, FromClient{.message = SubscribeNode{.after = subscribers_.last_event()}});
  }

  void publish(const PackedEvents& packed) {
    if (auto events = decode<std::vector<Event>>(*packed.bytes)) {
      subscribers_.publish(std::move(*events));
    } else {
      take(Halt{.error = events.error()});
    }
  }

  void take_answer(OpenCommand& open, Outcome outcome) {
    const auto* error = std::get_if<Error>(&outcome);
    const bool may_wait = !open.caller || self_.now() - open.since < 3 * lease_;
    if (error != nullptr && *error == held_too_long() && may_wait) {
      send(std::move(open));
    } else {
      finish(open, std::move(outcome));
    }
  }

  void finish(OpenCommand& open, Outcome outcome) {
    if (open.subscription && !std::holds_alternative<Error>(outcome)) {
      const auto done = subscribers_.subscribe(open.sender, *open.subscription);
      outcome = done ? Outcome{} : done.error();
    }
    if (open.caller) {
      tell_caller(self_, *open.caller, std::move(outcome));
    } else if (const auto* error = std::get_if<Error>(&outcome)) {
      const auto tag = command_tag(open.command);
      self_.log().warn(
          fmt::format("{} failed: {}", open.subscription ? "subscribe" : tag, error->message));
    }
  }

  void take(const Renewal& /*renewal*/) {
    last_in_session_ = member_ ? self_.now() : last_in_session_;
    report_contact(self_.now() - last_in_session_ <= lease_);
    worlds_.release_orders();
    // A command with no caller never times out, as nobody could be told that it failed.
    for (auto& open : std::exchange(waiting_, {})) {
      if (open.caller && self_.now() - open.since > 3 * lease_) {
        finish(open, unavailable("this node is not in touch with a home node; if the command was "
                                 "sent to an earlier one, it may have had effect"));
      } else {
        waiting_.push_back(std::move(open));
      }
    }
  }

  // -- worlds

  void take(ConnectWorld& request) { worlds_.take(request); }
  void take(Attach& attach) { worlds_.take(attach); }
  void take(WorldReport& report) { worlds_.take(report); }

  void forget_world(const caf::actor_addr& actor) {
    if (const auto client = worlds_.client_id_of(actor); client != ClientId{}) {
      std::erase_if(sent_, [&](const auto& entry) { return entry.second.client == client; });
      worlds_.remove(client);
    }
  }

  // -- sessions

  void take(SessionOpened /*opened*/) {
    lose_session();
    member_ = self_.sender();
    self_.watch(member_);
    if (has_had_subscriber_) {
      subscribe_at_home();
    }
    worlds_.resume();
    for (auto& open : std::exchange(waiting_, {})) {
      send(std::move(open));
    }
    last_in_session_ = self_.now();
    report_contact(true);
    report_start({});
  }

  void take(ToClient& envelope) {
    if (self_.sender() != member_) {
      return;
    }
    std::visit(Overloaded{
                   [&](Reply& reply) {
                     if (auto open = sent_.extract(reply.id)) {
                       take_answer(open.mapped(), std::move(reply.outcome));
                     }
                   },
                   [&](PackedEvents& packed) { publish(packed); },
                   [&](EventsMissed& missed) { subscribers_.miss(missed); },
                   [&](auto& for_world) { worlds_.deliver(envelope.client, std::move(for_world)); },
               },
               envelope.message);
  }

  void take(Resigning resigning) {
    if (self_.sender() == member_) {
      lose_session(resigning.last_call);
    }
  }

  void lose_session(std::optional<CallId> last_taken = {}) {
    member_ = {};
    for (auto& [id, open] : std::exchange(sent_, {})) {
      if (id > last_taken.value_or(id) || !open.request_id.empty() ||
          is_safe_to_repeat(open.command)) {
        waiting_.push_back(std::move(open));
      } else {
        finish(open,
               unavailable("the home node was lost; the command may or may not have had effect"));
      }
    }
  }

  void take(const Halt& halt) {
    lose_session();
    for (auto& open : std::exchange(waiting_, {})) {
      finish(open, unavailable(halt.error.message));
    }
    if (on_started_) {
      report_start(tl::unexpected{halt.error});
      self_.quit();
    } else {
      self_.fail(halt.error);
    }
  }

  void report_contact(bool in_touch) {
    if (std::exchange(in_touch_, in_touch) != in_touch && on_contact_) {
      on_contact_(in_touch);
    }
  }

  void report_start(Expected<void> started) {
    if (on_started_) {
      std::exchange(on_started_, {})(std::move(started));
    }
  }

  Child node_;
  Duration lease_;
  std::function<void(bool)> on_contact_;
  bool in_touch_ = true;
  Time last_in_session_ = self_.now();
  std::function<void(Expected<void>)> on_started_;
  Subscribers subscribers_;
  bool has_had_subscriber_ = false;  ///< until then the home sends this node no events
  caf::actor member_;
  std::deque<OpenCommand> waiting_;
  std::map<CallId, OpenCommand> sent_;
  CallId last_call_{};
  LocalWorlds worlds_;
};

}  // namespace

caf::actor spawn_front(caf::actor_system& system, EnvironmentPtr environment, FrontStart start) {
  return spawn<Front>(system, std::move(environment), std::move(start));
}

}  // namespace populace::cluster

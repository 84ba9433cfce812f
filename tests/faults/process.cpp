#include "tests/faults/process.hpp"

#include <deque>
#include <populace/caf_types.hpp>
#include <set>
#include <spdlog/logger.h>
#include <stdexcept>
#include <utility>

#include "actors/protocol/timers.hpp"
#include "actors/runtime/manual_scheduler.hpp"
#include "src/service/launch.hpp"

namespace populace::test {

/// An actor that queues its messages for the simulation to take.
template <class Mail>
class Inbox;

template <class... Messages>
class Inbox<std::variant<Messages...>> {
 public:
  using Mail = std::variant<Messages...>;

  explicit Inbox(caf::actor_system& system)
      : actor_{spawn<InboxActor>(system, std::make_shared<const Environment>(), mail_)} {}

  [[nodiscard]] const caf::actor& address() const { return *actor_; }

  std::optional<Mail> take() {
    if (mail_->empty()) {
      return std::nullopt;
    }
    auto first = std::move(mail_->front());
    mail_->pop_front();
    return first;
  }

 private:
  using Queue = std::shared_ptr<std::deque<Mail>>;

  class InboxActor final : public ActorState {
   public:
    static constexpr const char* name = "inbox";
    InboxActor(Self self, Queue queue) : ActorState{std::move(self)}, queue_{std::move(queue)} {}
    caf::behavior make_behavior() override {
      return {[this](Messages& message) { queue_->emplace_back(std::move(message)); }...};
    }

   private:
    Queue queue_;
  };

  Queue mail_ = std::make_shared<std::deque<Mail>>();
  Child actor_;
};

struct Process::Parts {
  ManualSystem actors;
  Inbox<ToWorld> world{actors.system()};
  Inbox<ToClient> client{actors.system()};
  Inbox<std::variant<Reply>> asker{actors.system()};
  Launched launched;
};

Process::Process(const SpawnerOptions& options, std::shared_ptr<Store> store, Time now,
                 std::uint64_t last_event)
    : parts_{std::make_unique<Parts>()} {
  auto launched =
      launch(parts_->actors.system(), options,
             {.log = Log{std::make_shared<spdlog::logger>("silent")},
              .store = std::move(store),
              .world = parts_->world.address(),
              .subscribers = {{parts_->client.address(), {.batched = true, .after = last_event}}},
              .virtual_start = now});
  if (!launched) {
    throw std::runtime_error{launched.error().message};
  }
  parts_->launched = std::move(*launched);
}

Process::~Process() { stop(parts_->launched.registry); }

bool Process::run_one() { return parts_->actors.run_one(); }

bool Process::fail_next_actor() {
  static const std::set<std::string_view> restarted{"spawner", "spawn set", "zone",
                                                    "boss",    "clock",     "generator"};
  auto* next = parts_->actors.next_actor();
  if (next == nullptr || !restarted.contains(next->name())) {
    return false;
  }
  stop(caf::actor_cast<caf::actor>(next->ctrl()));
  return true;
}

void Process::advance_to(Time now) {
  auto& time = *parts_->launched.environment->time;
  time.advance_to(now);
  if (time.next_deadline().value_or(Time::max()) <= now || time.has_background_work()) {
    send_anonymously(parts_->launched.ticker, Tick{.idle = true});
  }
}

void Process::reconnect_world() {
  parts_->world = Inbox<ToWorld>{parts_->actors.system()};
  send_as(parts_->world.address(), parts_->launched.registry, ConnectWorld{});
}

void Process::send(FromWorld message) {
  std::visit(
      [&](auto& some) {
        send_as(parts_->world.address(), parts_->launched.registry, std::move(some));
      },
      message);
}

void Process::send(Call call) {
  send_as(parts_->client.address(), parts_->launched.registry, std::move(call));
}

std::optional<ToWorld> Process::take_for_world() { return parts_->world.take(); }

std::optional<ToClient> Process::take_for_client() { return parts_->client.take(); }

Outcome Process::ask(Command query) {
  send_as(parts_->asker.address(), parts_->launched.registry, Call{.command = std::move(query)});
  parts_->actors.run();
  auto reply = parts_->asker.take();
  return reply ? std::get<Reply>(std::move(*reply)).outcome : Error{.message = "no answer"};
}

}  // namespace populace::test

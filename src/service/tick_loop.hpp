#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <populace/spawner_service.hpp>
#include <populace/world_link.hpp>
#include <variant>

#include "actors/runtime/manual_scheduler.hpp"
#include "src/service/launch.hpp"

namespace populace {

/// Drives the actors on the caller's thread, and stands between them and the game: what they send
/// is put in an inbox, and delivered to the game only when no actor is running.
class SpawnerService::Loop {
 public:
  using Handler = std::function<void(const Event&)>;

  Loop(World& world, ServiceSetup& setup);
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;
  ~Loop();

  Expected<void> start(SpawnerOptions options, ServiceSetup setup);

  bool poll(Time now, std::optional<std::chrono::nanoseconds> budget);
  [[nodiscard]] std::optional<Time> next_deadline() const;
  [[nodiscard]] Time time() const { return actors_.environment->time->now() - actors_.ahead; }

  void add_handler(Handler handler) { handlers_.push_back(std::move(handler)); }

  /// Without `settle`, it returns with the answer and leaves the effects for later.
  Outcome execute(Call call, bool settle);
  Expected<void> sync();
  /// Queues a command, behind what the link has to report. The caller works off a full queue, but
  /// gets no callback for it yet.
  void post(Command command);
  /// Without a link, requests to attach go unanswered.
  void replace_world(std::shared_ptr<WorldLink> link);
  WorldLink& link() { return *link_; }
  [[nodiscard]] const Store* store() const { return store_.get(); }

 private:
  using Mail = std::variant<EventBatch, Orders, AttachRequest>;
  struct Inbox {
    std::deque<Mail> mail{};
    std::map<CallId, Outcome> replies{};
  };
  class InboxActor;

  static constexpr int most_posted = 1024;

  /// Sends a `Call` or a `Sync` behind all that is queued, and runs the actors for its answer.
  template <class Message>
  Outcome ask(Message message);
  /// Runs actors and callbacks until nothing is left to do at this instant.
  void drain();
  void send_report();
  void deliver(Mail& mail);
  void deliver_events();
  void spawn_ahead();
  void tick(bool idle);

  ManualSystem system_;
  std::shared_ptr<Inbox> inbox_ = std::make_shared<Inbox>();
  caf::actor inbox_actor_;
  Launched actors_;
  std::shared_ptr<Store> store_;
  bool owns_link_;
  std::shared_ptr<WorldLink> link_;
  std::function<std::chrono::steady_clock::time_point()> stopwatch_;
  std::deque<Handler> handlers_;  ///< a handler may add another
  CallId last_call_{};
  int posted_ = 0;  ///< since the actors last ran

  std::vector<Event> events_;  ///< those being delivered
  std::size_t next_event_ = 0;
  std::size_t next_handler_ = 0;
  std::ptrdiff_t searched_ = 0;  ///< so many at the front of the inbox hold no spawn orders
  bool in_handler_ = false;
  bool in_world_ = false;
  bool world_away_ = false;
};

}  // namespace populace

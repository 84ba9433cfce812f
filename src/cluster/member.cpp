#include "src/cluster/member.hpp"

#include <optional>
#include <utility>

#include "actors/ticker.hpp"
#include "src/cluster/bypasses.hpp"
#include "src/cluster/heartbeats.hpp"
#include "src/cluster/network.hpp"

namespace populace::cluster {
namespace {

class Member final : public ActorState {
 public:
  static constexpr const char* name = "member";

  Member(Self self, MemberStart start) : ActorState{std::move(self)}, start_{std::move(start)} {
    self_.watch(*ticker_);
    if (is_on_home()) {
      take(Dialled{.actor = start_.node});
    } else {
      start_.dial_home(self_);
    }
  }

  caf::behavior make_behavior() override {
    return {
        [this](const Chunk& chunk) { take(chunk); },
        [this](FromClient& envelope) { take(envelope); },
        [this](Committed& committed) {
          zones_->note(committed);
          bypasses_->route(committed);
          flush_soon();
        },
        [this](Wake) {
          alarm_.rang();
          flush_soon();
        },
        [this](Flush) {
          flusher_.flushed();
          flush();
        },
        [this](ClaimResult& made) { take(made); },
        [this](Heartbeat) { note_heard(); },
        [this](const Renewal& renewal) { take(renewal); },
        [this](const Dialled& dialled) { take(dialled); },
        [this](const StoreStatus& status) { self_.fail(status.error.value_or(Error{})); },
    };
  }

  void on_down(const caf::actor_addr& other, bool failed) override {
    if (failed || other == home_.address() || other == hub_.address()) {
      self_.quit();
    }
  }

 private:
  [[nodiscard]] Duration lease() const { return start_.config->cluster.lease; }
  [[nodiscard]] bool is_on_home() const { return !start_.dial_home; }

  void take(const Dialled& dialled) {
    if (!dialled.actor) {
      self_.send(start_.node, Unreachable{.cause = dialled.failure});
      self_.quit();
      return;
    }
    home_ = dialled.actor;
    self_.watch(home_);
    detector_.heard(self_.now());
    send_hello();
  }

  void take(const Renewal& /*renewal*/) {
    if (home_ && !is_on_home() && detector_.has_timed_out(self_.now())) {
      give_up_on_home();
    } else if (zones_) {
      zones_->claim(true);
    } else {
      send_hello();
    }
  }

  void note_heard() {
    has_heard_ = true;
    detector_.heard(self_.now());
  }

  void give_up_on_home() {
    if (!has_heard_) {
      // The home accepted the dial but answered nothing, so CAF is still routing over an older
      // connection that is dead. In every other case the connection stays, as the game may share
      // it.
      disconnect(self_.system(), home_);
    }
    self_.send(start_.node, Unreachable{.cause = "it is silent"});
    self_.quit();
  }

  void send_hello() {
    if (home_) {
      self_.send(home_, EncodedHello{.bytes = encode(start_.hello)});
    }
  }

  void take(const Chunk& chunk) {
    note_heard();
    auto payload = uplink_.receive(chunk);
    if (!payload) {
      self_.fail(payload.error());
      return;
    }
    for (auto& item : *payload) {
      std::visit([this](auto& some) { on(some); }, item);
    }
    flush_soon();
  }

  void on(Welcome& welcome) {
    hub_ = self_.sender();
    self_.watch(hub_);
    if (!is_on_home()) {
      heartbeats_ = send_heartbeats(self_, hub_, lease());
    }
    zones_.emplace(self_, *start_.config, start_.open_database, welcome);
    bypasses_.emplace(self_, start_.front, *zones_, uplink_);
    self_.send(start_.node, SessionOpened{});
    self_.send(start_.front, SessionOpened{});
  }

  void on(JoinRefused& refused) {
    self_.send(start_.node, Halt{.error = std::move(refused.error)});
    self_.quit();
  }

  void on(Draining& draining) { self_.send(start_.node, draining); }
  void on(ToClient& envelope) { self_.send(start_.front, std::move(envelope)); }
  void on(Resigning& resigning) { self_.send(start_.front, resigning); }
  void on(ClaimZone& order) { zones_->want(order); }
  void on(WireLaunch& order) { zones_->launch(order); }
  void on(OpenBypass& order) { bypasses_->open(order); }
  void on(BypassReady& ready) { bypasses_->note_ready(ready.partition); }
  void on(CatchUp& /*request*/) { uplink_.post(CaughtUp{}); }

  void on(WireMail& mail) {
    bypasses_->close_if_ended_by(mail);
    zones_->deliver(mail);
  }

  void take(ClaimResult& made) {
    auto claimed = zones_->take(made);
    if (!claimed && claimed.error().code == ErrorCode::unavailable) {
      self_.fail(claimed.error());  // the hub then gives the zones to another node
      return;
    }
    if (!claimed) {
      self_.send(start_.node, Halt{.error = claimed.error()});
      return;
    }
    if (!claimed->zones.empty()) {
      uplink_.post(std::move(*claimed));
    }
    flush_soon();
  }

  void take(FromClient& envelope) {
    if (auto* report = std::get_if<WorldReport>(&envelope.message)) {
      bypasses_->route(envelope.client, *report);
    } else {
      uplink_.post(std::move(envelope));
    }
    flush_soon();
  }

  void flush_soon() {
    if (zones_ && flusher_.due(self_)) {
      flush();
    }
  }

  void flush() {
    zones_->claim(false);
    uplink_.flush(hub_).map_error([this](const Error& error) { self_.fail(error); });
    alarm_.set(self_, uplink_.due());
  }

  MemberStart start_;
  caf::actor home_;
  caf::actor hub_;
  Child heartbeats_;
  FailureDetector detector_{self_.now(), lease()};
  bool has_heard_ = false;
  Uplink uplink_{self_};
  std::optional<HostedZones> zones_;  ///< set at the `Welcome`
  std::optional<Bypasses> bypasses_;  ///< likewise
  Child ticker_{spawn_ticker(self_.system(), self_.environment())};
  Alarm alarm_{*ticker_};
  Flusher flusher_;
};

}  // namespace

caf::actor spawn_member(caf::actor_system& system, EnvironmentPtr environment, MemberStart start) {
  return spawn<Member>(system, std::move(environment), std::move(start));
}

}  // namespace populace::cluster

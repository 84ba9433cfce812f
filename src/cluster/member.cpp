#include "src/cluster/member.hpp"

#include <optional>
#include <utility>

#include "src/cluster/heartbeats.hpp"
#include "src/cluster/hosted_zones.hpp"
#include "src/cluster/message_channel.hpp"
#include "src/cluster/network.hpp"

namespace populace::cluster {
namespace {

class Member final : public ActorState {
 public:
  static constexpr const char* name = "member";

  Member(Self self, MemberStart start) : ActorState{std::move(self)}, start_{std::move(start)} {
    if (is_on_home()) {
      take(Dialled{.actor = start_.node});
    } else {
      dial(self_, start_.home_address, lease() / 2);
    }
  }

  caf::behavior make_behavior() override {
    return {
        [this](const Chunk& chunk) { take(chunk); },
        [this](FromClient& envelope) { post(std::move(envelope)); },
        [this](Committed& committed) {
          zones_->note(committed);
          post(std::move(committed));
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
  [[nodiscard]] bool is_on_home() const { return start_.home_address.empty(); }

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
    auto payload = channel_.receive(chunk);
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
    zones_.emplace(self_, *start_.config, start_.holder, welcome);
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
  void on(WireMail& mail) { zones_->deliver(mail); }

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
      channel_.post(std::move(*claimed));
    }
    flush_soon();
  }

  void post(MemberMessage item) {
    channel_.post(std::move(item));
    flush_soon();
  }

  void flush_soon() {
    if (zones_ && flusher_.due(self_)) {
      flush();
    }
  }

  void flush() {
    zones_->claim(false);
    channel_.flush(self_, hub_).map_error([this](const Error& error) { self_.fail(error); });
  }

  MemberStart start_;
  caf::actor home_;
  caf::actor hub_;
  Child heartbeats_;
  FailureDetector detector_{self_.now(), lease()};
  bool has_heard_ = false;
  MessageChannel<MemberMessage, HubMessage> channel_;
  std::optional<HostedZones> zones_;  ///< set at the `Welcome`
  Flusher flusher_;
};

}  // namespace

caf::actor spawn_member(caf::actor_system& system, EnvironmentPtr environment, MemberStart start) {
  return spawn<Member>(system, std::move(environment), std::move(start));
}

}  // namespace populace::cluster

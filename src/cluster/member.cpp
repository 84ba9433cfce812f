#include "src/cluster/member.hpp"

#include <optional>
#include <utility>

#include "src/cluster/heartbeats.hpp"
#include "src/cluster/line.hpp"
#include "src/cluster/lodgers.hpp"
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
        [this](const Parcel& parcel) { take(parcel); },
        [this](Uplink& link) { post(std::move(link)); },
        [this](Committed& committed) {
          lodgers_->note(committed);
          post(std::move(committed));
        },
        [this](Flush) {
          flusher_.flushed();
          flush();
        },
        [this](ClaimsMade& made) { take(made); },
        [this](Heartbeat) { note_heard(); },
        [this](const Pulse& pulse) { take(pulse); },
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
  [[nodiscard]] Duration lease() const { return start_.charter->cluster.lease; }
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
    greet();
  }

  void take(const Pulse& /*pulse*/) {
    if (home_ && !is_on_home() && detector_.has_timed_out(self_.now())) {
      give_up_on_home();
    } else if (lodgers_) {
      lodgers_->claim(true);
    } else {
      greet();
    }
  }

  void note_heard() {
    has_heard_ = true;
    detector_.heard(self_.now());
  }

  void give_up_on_home() {
    if (!has_heard_) {
      // The home answered the dial, so it lives. CAF drops such a new connection if it has an old
      // one, and that one must be dead. Only that is closed, as the game may share a live one.
      disconnect(self_.system(), home_);
    }
    self_.send(start_.node, Unreachable{.cause = "it is silent"});
    self_.quit();
  }

  void greet() {
    if (home_) {
      self_.send(home_, Greeting{.bytes = seal(start_.hello)});
    }
  }

  void take(const Parcel& parcel) {
    note_heard();
    auto letter = line_.receive(parcel);
    if (!letter) {
      self_.fail(letter.error());
      return;
    }
    for (auto& item : *letter) {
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
    lodgers_.emplace(self_, *start_.charter, start_.holder, welcome);
    self_.send(start_.node, SessionOpened{});
    self_.send(start_.front, SessionOpened{});
  }

  void on(Refusal& refusal) {
    self_.send(start_.node, Halt{.error = std::move(refusal.error)});
    self_.quit();
  }

  void on(Draining& draining) { self_.send(start_.node, draining); }
  void on(Downlink& link) { self_.send(start_.front, std::move(link)); }
  void on(Farewell& farewell) { self_.send(start_.front, farewell); }
  void on(TakeZone& order) { lodgers_->want(order); }
  void on(SentLaunch& order) { lodgers_->launch(order); }
  void on(SentMail& mail) { lodgers_->deliver(mail); }

  void take(ClaimsMade& made) {
    auto claimed = lodgers_->take(made);
    if (!claimed && claimed.error().code == ErrorCode::unavailable) {
      self_.fail(claimed.error());  // so that another node is asked
      return;
    }
    if (!claimed) {
      self_.send(start_.node, Halt{.error = claimed.error()});
      return;
    }
    if (!claimed->zones.empty()) {
      line_.post(std::move(*claimed));
    }
    flush_soon();
  }

  void post(Up item) {
    line_.post(std::move(item));
    flush_soon();
  }

  void flush_soon() {
    if (lodgers_ && flusher_.due(self_)) {
      flush();
    }
  }

  void flush() {
    lodgers_->claim(false);
    line_.flush(self_, hub_).map_error([this](const Error& error) { self_.fail(error); });
  }

  MemberStart start_;
  caf::actor home_;
  caf::actor hub_;
  Child heartbeats_;
  FailureDetector detector_{self_.now(), lease()};
  bool has_heard_ = false;
  Line<Up, Down> line_;
  std::optional<Lodgers> lodgers_;  ///< once it is welcome
  Flusher flusher_;
};

}  // namespace

caf::actor spawn_member(caf::actor_system& system, EnvironmentPtr environment, MemberStart start) {
  return spawn<Member>(system, std::move(environment), std::move(start));
}

}  // namespace populace::cluster

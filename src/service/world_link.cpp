#include <algorithm>
#include <exception>
#include <populace/world_link.hpp>
#include <set>
#include <utility>
#include <vector>

#include "src/service/pending_removals.hpp"
#include "src/service/random_id.hpp"
#include "src/service/scoped_value.hpp"
#include "src/service/ticket_ledger.hpp"

namespace populace {

class WorldLink::Ledger {
 public:
  Ledger(World& world, WorldLinkOptions options)
      : world_{&world},
        clock_{std::move(options.clock)},
        incarnation_{options.incarnation ? *options.incarnation : Incarnation{random_id()}},
        removals_{options.resend_after} {}

  std::optional<Attach> attach(const AttachRequest& request) {
    const bool overtaken = request.run == request_.run && request.epoch < request_.epoch;
    if (overtaken || ended_runs_.contains(request.run)) {
      return std::nullopt;
    }
    // First, so that what these callbacks report is not split between two epochs.
    auto instances = world_->instances();
    auto players = world_->players();
    if (request != request_) {
      adopt(request);
    }
    return Attach{.request = request,
                  .incarnation = incarnation_,
                  .epoch = epoch_,
                  .live = tickets_.live(),
                  .removals = removals_.all(clock_()),
                  .instances = std::move(instances),
                  .players = std::move(players)};
  }

  void carry_out(const Orders& orders) {
    if (orders.epoch != epoch_ || epoch_ == Epoch{}) {
      owes_epoch_ = owes_epoch_ || !has_orders_;
      return;
    }
    has_orders_ = true;
    if (!asking_runs_.empty()) {
      asking_runs_.erase(request_.run);
      ended_runs_.merge(std::exchange(asking_runs_, {}));
    }
    for (const auto& order : orders.orders) {
      std::visit([this](const auto& some_order) { obey(some_order); }, order);
    }
    if (const auto thrown = std::exchange(thrown_, {})) {
      std::rethrow_exception(thrown);
    }
  }

  void remove_entity(EntityId entity, bool defeated, std::optional<std::string> by = {}) {
    if (entity == despawning_) {
      return;
    }
    const auto ticket = tickets_.ticket_of(entity);
    const RemoveEntity removal{.entity = entity,
                               .defeated = defeated,
                               .ticket = ticket.value_or(Ticket{}),
                               .by = std::move(by)};
    if (!ticket && spawning_) {
      early_.emplace_back(removal);
      return;
    }
    tickets_.give_up(entity);
    if (removals_.add(removal, clock_())) {
      notices_.emplace_back(removal);
    }
  }

  void update_entity(UpdateEntity update) {
    update.ticket = tickets_.ticket_of(update.entity);
    if (update.ticket || spawning_) {
      (update.ticket ? notices_ : early_).emplace_back(std::move(update));
    }
  }

  std::optional<WorldReport> take_report() {
    if (epoch_ == Epoch{} || (notices_.empty() && removals_.empty() && !owes_epoch_)) {
      return std::nullopt;
    }
    const auto now = clock_();
    for (auto& notice : notices_) {
      if (auto* removal = std::get_if<RemoveEntity>(&notice)) {
        removals_.refresh(*removal, now);  // it may have waited here for a whole tick
      }
    }
    repeat(removals_.take_overdue(now));
    if (!std::exchange(owes_epoch_, false) && notices_.empty()) {
      return std::nullopt;
    }
    return WorldReport{
        .incarnation = incarnation_, .epoch = epoch_, .notices = std::exchange(notices_, {})};
  }

  [[nodiscard]] bool holds_reports_back() const { return !early_.empty(); }

 private:
  void adopt(const AttachRequest& request) {
    if (request_ != AttachRequest{}) {
      asking_runs_.insert(request_.run);
    }
    request_ = request;
    epoch_ = std::max(request.epoch, Epoch{number(epoch_) + 1});
    has_orders_ = false;
    tickets_.begin_epoch();
    // The attach says the same; updates are all that it does not cover.
    std::erase_if(notices_, [](const Notice& notice) {
      return !std::holds_alternative<UpdateEntity>(notice);
    });
  }

  void obey(const SpawnOrder& order) {
    if (tickets_.admit(order.ticket)) {
      spawn(order);
    } else {
      answer(order.ticket);
    }
  }

  void obey(const RecallOrder& order) {
    if (const auto entity = tickets_.holder_of(order.ticket); !entity) {
      repeat(removals_.of(order.entity, clock_()));  // an earlier kill is reported first
    } else if (order.despawn) {
      const ScopedValue during{despawning_, *entity};
      const bool despawned = call_game([&] {
        world_->despawn(*entity);
        return true;
      });
      if (!despawned) {
        return;  // unanswered, so populace repeats the recall
      }
    }
    tickets_.give_up(order.ticket);
    notices_.emplace_back(RecallDone{.ticket = order.ticket});
  }

  void obey(const RemovalAcknowledged& acknowledged) {
    removals_.acknowledge(acknowledged);
    tickets_.give_up(acknowledged.ticket);  // in case the game reported it by another way
  }

  void obey(const OwnerEnded& ended) { tickets_.end_owner(ended, clock_()); }

  void spawn(const SpawnOrder& order) {
    // Not assigned in the callback: GCC 14 would leave there what a `spawn` made before it threw.
    const auto made = call_game([&] {
      const ScopedValue during{spawning_, true};
      return world_->spawn(order);
    });
    if (made && made->entity != EntityId{}) {
      if (tickets_.ticket_of(made->entity)) {
        remove_entity(made->entity, false);  // its id is in use again, so the first is gone
      }
      tickets_.hold(order.ticket, *made);
      repeat(removals_.of(made->entity, clock_()));  // as `answer` would, without looking it up
      notices_.emplace_back(SpawnConfirmed{order.ticket, made->entity, made->adjusted});
    } else {
      answer(order.ticket);
    }
    for (auto& notice : std::exchange(early_, {})) {
      if (const auto* removal = std::get_if<RemoveEntity>(&notice)) {
        remove_entity(removal->entity, removal->defeated, removal->by);
      } else {
        update_entity(std::get<UpdateEntity>(std::move(notice)));
      }
    }
  }

  /// Says what became of a spawn order. A confirmation follows the removals of all that had its id
  /// before, so that populace never takes two entities of one id for alive.
  void answer(const Ticket& ticket) {
    const auto removals = removals_.of(tickets_.made_for(ticket), clock_());
    repeat(removals);
    if (const auto entity = tickets_.holder_of(ticket)) {
      notices_.emplace_back(tickets_.confirmation_of(*entity));
    } else if (std::ranges::count(removals, std::optional{ticket}, &RemoveEntity::ticket) == 0) {
      notices_.emplace_back(SpawnDeclined{.ticket = ticket});
    }
  }

  void repeat(const std::vector<RemoveEntity>& removals) {
    notices_.insert(notices_.end(), removals.begin(), removals.end());
  }

  /// The callback's result, or an empty one if the game threw. That is passed on once the other
  /// orders have been carried out.
  template <class Callback>
  std::invoke_result_t<Callback> call_game(const Callback& callback) try {
    return callback();
  } catch (...) {
    thrown_ = thrown_ ? thrown_ : std::current_exception();
    return {};
  }

  World* world_;
  std::function<Time()> clock_;
  Incarnation incarnation_;
  TicketLedger tickets_;
  PendingRemovals removals_;
  std::vector<Notice> notices_;

  // A request does not show whether its run of the service has ended. So each is answered, and the
  // run that then sends orders is taken as the current one.
  AttachRequest request_;
  Epoch epoch_{};
  bool has_orders_ = false;  ///< orders have come in this epoch
  bool owes_epoch_ = false;  ///< populace may not know of this epoch; even an empty report tells it
  std::set<RunId> asking_runs_;
  std::set<RunId> ended_runs_;

  bool spawning_ = false;
  std::vector<Notice> early_;  ///< perhaps about the entity that `spawn` is still making
  EntityId despawning_{};
  std::exception_ptr thrown_;
};

WorldLink::WorldLink(World& world, WorldLinkOptions options)
    : ledger_{std::make_unique<Ledger>(world, std::move(options))} {}
WorldLink::WorldLink(WorldLink&&) noexcept = default;
WorldLink& WorldLink::operator=(WorldLink&&) noexcept = default;
WorldLink::~WorldLink() = default;

std::optional<Attach> WorldLink::attach(const AttachRequest& request) {
  return ledger_->attach(request);
}

void WorldLink::carry_out(const Orders& orders) { ledger_->carry_out(orders); }

void WorldLink::remove_entity(EntityId entity, bool defeated) {
  ledger_->remove_entity(entity, defeated);
}

void WorldLink::remove_entity(EntityId entity, bool defeated, std::optional<std::string> by) {
  ledger_->remove_entity(entity, defeated, std::move(by));
}

void WorldLink::update_entity(UpdateEntity update) { ledger_->update_entity(std::move(update)); }

std::optional<WorldReport> WorldLink::take_report() { return ledger_->take_report(); }

bool WorldLink::holds_reports_back() const { return ledger_->holds_reports_back(); }

}  // namespace populace

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <map>
#include <populace/world_link.hpp>
#include <tuple>
#include <utility>
#include <vector>

#include "src/service/random_id.hpp"
#include "src/service/scoped_value.hpp"

namespace populace {

class WorldLink::Ledger {
 public:
  Ledger(World& world, WorldLinkOptions options)
      : world_{&world},
        options_{std::move(options)},
        incarnation_{options_.incarnation.value_or(Incarnation{random_id()})} {}

  std::optional<Attach> attach(const AttachRequest& request) {
    if (request != request_) {
      const bool new_run = std::ranges::find(runs_, request.run) == runs_.end();
      if (!new_run && (request.run != request_.run || request.epoch < request_.epoch)) {
        return std::nullopt;
      }
      if (new_run) {
        runs_.push_back(request.run);
      }
      request_ = request;
      epoch_ = std::max(request.epoch, Epoch{number(epoch_) + 1});
      forget_generations();
      // The attach says the same; updates are all that it does not cover.
      std::erase_if(notices_, [](const Notice& notice) {
        return !std::holds_alternative<UpdateEntity>(notice);
      });
    }
    Attach attach{.request = request,
                  .incarnation = incarnation_,
                  .epoch = epoch_,
                  .instances = world_->instances(),
                  .players = world_->players()};
    for (const auto& [entity, ticket] : tickets_) {
      attach.live.push_back(confirmation_of(ticket, entity));
    }
    std::ranges::sort(attach.live, {}, &SpawnConfirmed::ticket);
    attach.removals = unacknowledged_removals();
    return attach;
  }

  void carry_out(const Orders& orders) {
    for (const auto& order : orders.orders) {
      if (orders.epoch == epoch_) {
        std::visit([this](const auto& some_order) { obey(some_order); }, order);
      }
    }
  }

  void remove_entity(EntityId entity, bool defeated) {
    if (entity == despawning_) {
      return;
    }
    const auto known = tickets_.find(entity);
    if (known == tickets_.end() && spawning_) {
      early_.emplace_back(RemoveEntity{.entity = entity, .defeated = defeated});
      return;
    }
    const auto ticket = known == tickets_.end() ? Ticket{} : known->second;
    forget(ticket);
    const auto now = options_.clock();
    const auto [removal, is_new] =
        removals_.try_emplace({ticket, entity}, Removal{.defeated = defeated, .at = now});
    if (is_new) {
      notices_.emplace_back(report_of(*removal));
      resend_at_ = resend_at_.value_or(now + options_.resend_after);
    }
  }

  void update_entity(UpdateEntity update) {
    if (const auto known = tickets_.find(update.entity); known != tickets_.end()) {
      update.ticket = known->second;
      notices_.emplace_back(std::move(update));
    } else if (spawning_) {
      early_.emplace_back(std::move(update));
    }
  }

  std::optional<WorldReport> take_report() {
    if (epoch_ == Epoch{}) {
      return std::nullopt;
    }
    if (removals_.empty()) {
      resend_at_.reset();
    } else if (const auto now = options_.clock(); now >= *resend_at_) {
      for (auto& removal : unacknowledged_removals()) {
        notices_.emplace_back(removal);
      }
      resend_at_ = now + options_.resend_after;
    }
    if (notices_.empty()) {
      return std::nullopt;
    }
    // A removal may have waited here for a whole tick.
    for (auto& notice : notices_) {
      if (auto* removal = std::get_if<RemoveEntity>(&notice)) {
        const auto pending = removals_.find({*removal->ticket, removal->entity});
        *removal = pending == removals_.end() ? *removal : report_of(*pending);
      }
    }
    return WorldReport{
        .incarnation = incarnation_, .epoch = epoch_, .notices = std::exchange(notices_, {})};
  }

 private:
  struct Slot {
    Generation highest{};
    EntityId entity{};  ///< 0 unless the entity of `highest` is alive and still populace's
  };
  struct Removal {
    bool defeated = true;
    Time at{};
  };
  using OwnerKey = std::tuple<PartitionId, LifeId, RunId>;
  using Removals = std::map<std::pair<Ticket, EntityId>, Removal>;

  void obey(const SpawnOrder& order) {
    const auto& ticket = order.ticket;
    if (ticket.generation > slot_of(ticket).highest) {
      slot_of(ticket).highest = ticket.generation;
      spawn(order);
    } else if (const auto entity = entity_of(ticket)) {
      notices_.emplace_back(confirmation_of(ticket, *entity));
    } else if (!repeat_removal(ticket)) {
      notices_.emplace_back(SpawnDeclined{.ticket = ticket});
    }
  }

  void obey(const RecallOrder& order) {
    if (const auto entity = entity_of(order.ticket); !entity) {
      repeat_removal(order.ticket);  // a kill that came first must be heard first
    } else if (order.despawn) {
      const ScopedValue during{despawning_, *entity};
      world_->despawn(*entity);
    }
    forget(order.ticket);
    notices_.emplace_back(RecallDone{.ticket = order.ticket});
  }

  void obey(const RemovalAcknowledged& acknowledged) {
    removals_.erase({acknowledged.ticket, acknowledged.entity});
    forget(acknowledged.ticket);  // in case the game reported it by another way
  }

  void obey(const OwnerEnded& ended) {
    for (const auto run : runs_) {
      const auto owner = owners_.find({ended.partition, ended.life, run});
      if (owner != owners_.end() && has_no_entity(owner->second)) {
        owners_.erase(owner);
      }
    }
  }

  void spawn(const SpawnOrder& order) {
    std::optional<NewEntity> made;
    {
      const ScopedValue during{spawning_, true};
      made = world_->spawn(order);
    }
    if (made && made->entity != EntityId{}) {
      if (tickets_.contains(made->entity)) {
        remove_entity(made->entity, false);  // its id is in use again, so the first is gone
      }
      slot_of(order.ticket).entity = made->entity;
      tickets_.emplace(made->entity, order.ticket);
      if (made->adjusted) {
        adjusted_.insert_or_assign(made->entity, *made->adjusted);
      }
      notices_.emplace_back(confirmation_of(order.ticket, made->entity));
    } else {
      notices_.emplace_back(SpawnDeclined{.ticket = order.ticket});
    }
    for (auto& notice : std::exchange(early_, {})) {
      if (const auto* removal = std::get_if<RemoveEntity>(&notice)) {
        remove_entity(removal->entity, removal->defeated);
      } else {
        update_entity(std::get<UpdateEntity>(std::move(notice)));
      }
    }
  }

  Slot& slot_of(const Ticket& ticket) {
    auto& slots = owners_[{ticket.partition, ticket.life, ticket.run}];
    slots.resize(std::max<std::size_t>(slots.size(), std::size_t{number(ticket.slot)} + 1));
    return slots[number(ticket.slot)];
  }

  [[nodiscard]] std::optional<EntityId> entity_of(const Ticket& ticket) const {
    const auto owner = owners_.find({ticket.partition, ticket.life, ticket.run});
    if (owner == owners_.end() || number(ticket.slot) >= owner->second.size()) {
      return std::nullopt;
    }
    const auto& slot = owner->second[number(ticket.slot)];
    const bool alive = slot.highest == ticket.generation && slot.entity != EntityId{};
    return alive ? std::optional{slot.entity} : std::nullopt;
  }

  void forget(const Ticket& ticket) {
    if (const auto entity = entity_of(ticket)) {
      tickets_.erase(*entity);
      adjusted_.erase(*entity);
      slot_of(ticket).entity = {};
    }
  }

  static bool has_no_entity(const std::vector<Slot>& slots) {
    return std::ranges::all_of(slots, [](const Slot& slot) { return slot.entity == EntityId{}; });
  }

  /// Orders of older epochs are ignored, so owners whose end was never heard of can go.
  void forget_generations() {
    erase_if(owners_, [](const auto& owner) { return has_no_entity(owner.second); });
  }

  [[nodiscard]] SpawnConfirmed confirmation_of(const Ticket& ticket, EntityId entity) const {
    const auto pose = adjusted_.find(entity);
    return {.ticket = ticket,
            .entity = entity,
            .adjusted = pose == adjusted_.end() ? std::nullopt : std::optional{pose->second}};
  }

  [[nodiscard]] RemoveEntity report_of(const Removals::value_type& removal) const {
    return {.entity = removal.first.second,
            .defeated = removal.second.defeated,
            .ticket = removal.first.first,
            .seconds_ago = std::max(0.0, to_seconds(options_.clock() - removal.second.at))};
  }

  [[nodiscard]] std::vector<RemoveEntity> unacknowledged_removals() const {
    std::vector<RemoveEntity> reports;
    reports.reserve(removals_.size());
    for (const auto& removal : removals_) {
      reports.push_back(report_of(removal));
    }
    return reports;
  }

  bool repeat_removal(const Ticket& ticket) {
    const auto removal = removals_.lower_bound({ticket, EntityId{}});
    const bool found = removal != removals_.end() && removal->first.first == ticket;
    if (found) {
      notices_.emplace_back(report_of(*removal));
    }
    return found;
  }

  World* world_;
  WorldLinkOptions options_;
  Incarnation incarnation_;
  Epoch epoch_{};
  AttachRequest request_;
  std::vector<RunId> runs_;  ///< so that a late request of an earlier one is known as such

  boost::unordered_flat_map<OwnerKey, std::vector<Slot>> owners_;
  boost::unordered_flat_map<EntityId, Ticket> tickets_;
  boost::unordered_flat_map<EntityId, Pose> adjusted_;
  Removals removals_;  ///< not yet acknowledged
  std::optional<Time> resend_at_;
  std::vector<Notice> notices_;

  bool spawning_ = false;
  std::vector<Notice> early_;  ///< perhaps about the entity that `spawn` is still making
  EntityId despawning_{};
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

void WorldLink::update_entity(UpdateEntity update) { ledger_->update_entity(std::move(update)); }

std::optional<WorldReport> WorldLink::take_report() { return ledger_->take_report(); }

}  // namespace populace

#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <variant>

#include "actors/protocol/owners.hpp"
#include "actors/runtime/slim_actor.hpp"

namespace populace {

/// What the actors of spawners and sets share: one step to the zone for each input, and the inputs
/// that concern the contract with the world.
///
/// `Actor` has `begin`, which constructs `owner_`, and an `on` for each input of its own.
template <class Actor, class SomeOwner>
class OwnerActor : public SlimActor {
 public:
  void on_exit() final {
    start_.reset();
    owner_.reset();
    zone_ = {};
  }

 protected:
  void on(Wake /*wake*/, Step& /*step*/) {}
  void on(const Inventory& inventory, Step& /*step*/) { owner_->attach(inventory); }
  void on(Detach /*detach*/, Step& /*step*/) { owner_->detach(); }
  void on(RepeatOrders /*order*/, Step& /*step*/) { owner_->repeat_orders(); }
  void on(Allowance allowance, Step& /*step*/) { owner_->allow(allowance.orders); }
  void on(const End& end, Step& step) { step.reply(end.request, owner_->end(end.dismissal)); }

  void on(const Release& release, Step& step) {
    step.reply(release.request, owner_->release(release.ticket));
  }

  void on(const Despawn& despawn, Step& step) {
    step.reply(despawn.request, owner_->despawn(despawn.ticket, despawn.defeated));
  }

  void on(const Describe& query, Step& step) {
    EntityPage page;
    for (const auto& listed : query.entities) {
      if (auto body = owner_->body_of(listed.ticket)) {
        page.entities.push_back({.entity = listed.entity,
                                 .kind = std::move(body->kind),
                                 .x = body->pose.x,
                                 .z = body->pose.z,
                                 .y = body->pose.y});
      }
    }
    step.reply(query.request, std::move(page));
  }

  template <class Observation>
    requires requires(SomeOwner& owner, Observation seen) { owner.observe(seen); }
  void on(const Observation& observation, Step& /*step*/) {
    owner_->observe(observation);
  }

  void on(const Notices& heard, Step& step) {
    for (const auto& notice : heard.notices) {
      if (&notice != heard.notices.data()) {
        owner_->act();  // between notices, so that how they were batched changes nothing
      }
      owner_->hear(notice);
    }
    if (heard.request) {
      step.reply(heard.request, std::monostate{});
    }
  }

  [[nodiscard]] bool writes_rows() const { return environment().keeps_rows; }

  std::optional<SomeOwner> owner_;

 private:
  friend Actor;

  OwnerActor(caf::actor_config& config, EnvironmentPtr environment, OwnerStart start)
      : SlimActor{config, std::move(environment)},
        zone_{start.zone},
        start_{std::make_unique<OwnerStart>(std::move(start))} {}

  std::optional<Then> receive(caf::mailbox_element_ptr& mail) final {
    if (const auto* message = Draft<ToOwner>::find_in(*mail)) {
      const auto then = take(*message);
      Draft<ToOwner>::recycle(std::move(mail));
      return then;
    }
    const auto* message = caf_versions::content_of<ToOwner>(*mail);
    return message == nullptr ? std::nullopt : std::optional{take(*message)};
  }

  Then take(const ToOwner& message) {
    auto& actor = static_cast<Actor&>(*this);
    if (start_) {
      actor.begin(*std::exchange(start_, nullptr));
    }

    Draft<Step> draft;
    auto& step = *draft;
    step.life = owner_->life();
    std::optional<Progress> before;
    if (actor.writes_rows()) {
      before = owner_->progress();
    }
    owner_->set_headcount(message.headcount());
    owner_->catch_up(environment().now());
    std::visit([&](const auto& input) { actor.on(input, step); }, message.input());
    owner_->act();
    if (actor.writes_rows() && !before) {
      before.emplace();
    }
    owner_->take_changes(before, step.changes);
    step.attachment = owner_->attachment();
    step.wake = owner_->next_wake();
    step.repeat = owner_->next_repeat();
    step.reach = owner_->reach();
    step.follows_clock = owner_->follows_clock();
    const auto wanted = owner_->orders_wanted();
    step.demand = {owner_->occupied(), wanted, wanted > 0 ? owner_->urgent_orders() : 0};
    const bool finished = step.finished = owner_->finished();
    step.cleared = finished && !owner_->progress().ending->despawn;
    send(zone_, std::move(draft));
    return finished ? Then::quit : Then::go_on;
  }

  caf::actor zone_;
  /// Kept until the first input, so that a failure to start ends this actor and not its zone.
  std::unique_ptr<OwnerStart> start_;
};

}  // namespace populace

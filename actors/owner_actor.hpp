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
/// `Actor` has `begin`, which constructs `owner_`, an `on` for each input of its own, and
/// `complete`, which fills in the rest of a step.
template <class Actor, class Rules>
class OwnerActor : public SlimActor {
 public:
  void on_exit() final {
    start_.reset();
    rules_.reset();
    zone_ = {};
  }

 protected:
  void on(Wake /*wake*/, Step& /*step*/) {}
  void on(const Inventory& inventory, Step& /*step*/) { rules_->attach(inventory); }
  void on(Detach /*detach*/, Step& /*step*/) { rules_->detach(); }
  void on(Allowance allowance, Step& /*step*/) { rules_->allow(allowance.orders); }
  void on(const End& end, Step& step) { step.reply(end.request, rules_->end(end.fate)); }

  void on(const Release& release, Step& step) {
    step.reply(release.request, rules_->release(release.ticket));
  }

  void on(const Notices& heard, Step& step) {
    for (const auto& notice : heard.notices) {
      if (&notice != heard.notices.data()) {
        rules_->act();  // after each, so that how notices were batched changes nothing
      }
      rules_->hear(notice);
    }
    step.reply(heard.request, std::monostate{});
  }

  std::optional<Rules> rules_;

 private:
  friend Actor;

  OwnerActor(caf::actor_config& config, EnvironmentPtr environment, OwnerStart start)
      : SlimActor{config, std::move(environment)},
        zone_{start.zone},
        life_{start.seat.life},
        start_{std::make_unique<OwnerStart>(std::move(start))} {}

  Then receive(caf::mailbox_element& mail) final {
    const auto* message = caf_versions::content_of<ToOwner>(mail);
    if (message == nullptr) {
      environment().log.warn(std::string{"the "} + name() + " actor ignored an unexpected message");
      return Then::go_on;
    }
    auto& actor = static_cast<Actor&>(*this);
    if (start_) {
      actor.begin(*std::exchange(start_, nullptr));
    }

    Step step{.life = life_};
    const auto before = environment().keeps_rows ? std::optional{rules_->progress()} : std::nullopt;
    rules_->catch_up(environment().now());
    std::visit([&](const auto& input) { actor.on(input, step); }, *message->input);
    rules_->act();
    step.changes = rules_->take_changes(before);
    step.attachment = rules_->attachment();
    step.wake = rules_->next_wake();
    step.orders_wanted = rules_->orders_wanted();
    step.finished = rules_->finished();
    actor.complete(step);
    send(zone_, std::move(step));
    return rules_->finished() ? Then::quit : Then::go_on;
  }

  caf::actor zone_;
  LifeId life_;
  std::unique_ptr<OwnerStart> start_;  ///< used in its own turn, so a failure spares the zone
};

}  // namespace populace

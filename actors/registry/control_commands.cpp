#include "actors/registry/control_commands.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <memory>
#include <populace/limits.hpp>

#include "actors/registry/gather.hpp"

namespace populace {

Handled ControlCommands::on(const SpawnNow& command, const Request& request) {
  const auto selection = selection_of(command);
  const auto picked = pick(selection);
  if (!picked) {
    return picked.error();
  }
  const auto ask_each = [&](const NewRequest& next) {
    for (const auto* entry : *picked) {
      for (const auto* partition : partitions_of(*entry, selection)) {
        zones_->send(*partition, EndWaits{.request = next(), .life = entry->life});
      }
    }
  };
  const auto total = std::make_shared<Outcome>(std::int64_t{0});
  const auto add = [total](const Outcome& outcome) {
    auto* sum = std::get_if<std::int64_t>(total.get());
    if (const auto* slots = std::get_if<std::int64_t>(&outcome);
        slots != nullptr && sum != nullptr) {
      *sum += *slots;
    } else if (std::holds_alternative<Error>(outcome)) {
      *total = outcome;
    }
  };
  gather(home_->callers(), ask_each, add, [home = home_, request, total] {
    home->answer(Answer{.request = request, .outcome = *total});
  });
  return std::nullopt;
}

Handled ControlCommands::on(const PauseSpawners& command, const Request& /*request*/) {
  return set_pause(selection_of(command), command.despawn ? Pause::despawn : Pause::keep);
}

Handled ControlCommands::on(const ResumeSpawners& command, const Request& /*request*/) {
  return set_pause(selection_of(command), Pause::none);
}

Handled ControlCommands::on(const SetRespawnRate& command, const Request& /*request*/) {
  const auto now = home_->self().now();
  expire_rates(now);
  const RateRow rate{.zone = command.zone,
                     .with_tag = command.with_tag,
                     .rate = command.rate,
                     .until = command.for_seconds
                                  ? std::optional{now + to_delay(*command.for_seconds)}
                                  : std::nullopt};
  if (!owners_->controls().set_rate(rate, now)) {
    return Error{.code = ErrorCode::limit_exceeded,
                 .message = fmt::format("there may be at most {} rates", limits::list)};
  }
  const Selection selection{.with_tag = rate.with_tag, .zone = rate.zone};
  send_controls(*pick(selection), selection);
  return std::monostate{};
}

void ControlCommands::expire_rates(Time now) {
  while (const auto ended = owners_->controls().take_expired(now)) {
    const Selection selection{.with_tag = ended->with_tag, .zone = ended->zone};
    send_controls(*pick(selection), selection);
  }
}

Expected<ControlCommands::Picked> ControlCommands::pick(const Selection& selection) const {
  const auto& directory = owners_->directory();
  Picked picked;
  if (selection.spawner) {
    const InstanceRef where{selection.zone.value_or(""), selection.instance.value_or(InstanceId{})};
    const auto* entry = directory.find(*selection.spawner, where);
    if (entry == nullptr) {
      return failure(ErrorCode::not_found,
                     "there is no " + describe("spawner", *selection.spawner));
    }
    return matches(*entry, selection) ? Picked{entry} : picked;
  }
  for (const auto& [id, entry] : directory.entries()) {
    if (matches(entry, selection)) {
      picked.push_back(&entry);
    }
  }
  return picked;
}

bool ControlCommands::matches(const OwnerEntry& entry, const Selection& selection) const {
  const auto& definition = entry.definition();
  if ((selection.zone && selection.zone != definition.zone) || !entry.is_spawner() ||
      (selection.with_tag && std::ranges::count(definition.tags, *selection.with_tag) == 0)) {
    return false;
  }
  if (!selection.instance || !definition.instance_template) {
    return selection.instance.value_or(definition.instance) == definition.instance;
  }
  return selection.instance != InstanceId{} &&
         zones_->find({definition.zone, *selection.instance}) != nullptr;
}

std::vector<Partition*> ControlCommands::partitions_of(const OwnerEntry& entry,
                                                       const Selection& selection) const {
  const auto& definition = entry.definition();
  return selection.instance && definition.instance_template
             ? std::vector{zones_->find({definition.zone, *selection.instance})}
             : owners_->partitions_of(entry);
}

Handled ControlCommands::set_pause(const Selection& selection, Pause pause) {
  return to_outcome(pick(selection).map([&](const Picked& picked) {
    for (const auto* entry : picked) {
      const auto only_in =
          entry->definition().instance_template ? selection.instance : std::nullopt;
      owners_->controls().set_pause(entry->id, only_in.value_or(InstanceId{}), pause);
    }
    send_controls(picked, selection);
    return std::int64_t{std::ssize(picked)};
  }));
}

void ControlCommands::send_controls(const Picked& picked, const Selection& selection) {
  for (const auto* entry : picked) {
    for (const auto* partition : partitions_of(*entry, selection)) {
      zones_->send(*partition, ControlsChanged{.life = entry->life,
                                               .controls = owners_->controls().of(
                                                   *entry, partition->place.instance)});
    }
  }
}

}  // namespace populace

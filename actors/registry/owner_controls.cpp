#include "actors/registry/owner_controls.hpp"

#include <algorithm>
#include <populace/limits.hpp>

namespace populace {

OwnerControls::OwnerControls(HomePartition& home, PartitionRows& rows) : home_{&home} {
  for (const auto& row : rows.all<PauseRow>()) {
    pauses_[{row.owner, row.instance}] = row.pause;
  }
  for (const auto& row : rows.all<RateRow>()) {
    rates_[{row.zone, row.with_tag}] = row;
    if (row.until) {
      expiries_.emplace(*row.until, RateKey{row.zone, row.with_tag});
    }
  }
  if (const auto changed = rows.only<RatesChangedRow>()) {
    rates_changed_ = changed->time;
  }
}

Controls OwnerControls::of(const OwnerEntry& entry, InstanceId instance) const {
  if ((pauses_.empty() && !rates_changed_) || !entry.is_spawner()) {
    return {};
  }
  auto pause = pauses_.find({entry.id, instance});
  pause = pause != pauses_.end() ? pause : pauses_.find({entry.id, InstanceId{}});
  return {.pause = pause != pauses_.end() ? pause->second : Pause::none,
          .rate = rate_of(entry.definition()),
          .rate_since = rates_changed_};
}

void OwnerControls::set_pause(SpawnerId owner, InstanceId instance, Pause pause) {
  const bool everywhere = instance == InstanceId{};
  if (everywhere) {
    forget_instance_pauses(owner);
  }
  if (pause == Pause::none && (everywhere || !pauses_.contains({owner, InstanceId{}}))) {
    forget_pause(owner, instance);
  } else {
    pauses_[{owner, instance}] = pause;
    home_->put(PauseRow{.owner = owner, .instance = instance, .pause = pause});
  }
}

void OwnerControls::forget_pause(SpawnerId owner, InstanceId instance) {
  if (pauses_.erase({owner, instance}) > 0) {
    home_->erase(PauseRow{.owner = owner, .instance = instance});
  }
}

void OwnerControls::forget_instance_pauses(SpawnerId owner) {
  for (auto next = pauses_.upper_bound({owner, InstanceId{}});
       next != pauses_.end() && next->first.first == owner;) {
    forget_pause(owner, (next++)->first.second);
  }
}

bool OwnerControls::set_rate(const RateRow& rate, Time since) {
  const RateKey key{rate.zone, rate.with_tag};
  const auto old = rates_.extract(key);
  if (rate.rate != 1 && std::ssize(rates_) >= limits::list) {
    return false;
  }
  if (old && old.mapped().until) {
    expiries_.erase({*old.mapped().until, key});
  }
  if (rate.rate == 1) {
    home_->erase(rate);
  } else {
    home_->put(rates_[key] = rate);
    if (rate.until) {
      expiries_.emplace(*rate.until, key);
    }
  }
  note_rates_changed(since);
  return true;
}

void OwnerControls::note_update(const SpawnerDefinition& before, const SpawnerDefinition& after,
                                Time now) {
  if (before.tags != after.tags && rate_of(before) != rate_of(after)) {
    note_rates_changed(now);
  }
}

std::optional<Time> OwnerControls::next_expiry() const {
  return expiries_.empty() ? std::nullopt : std::optional{expiries_.begin()->first};
}

std::optional<RateRow> OwnerControls::take_expired(Time now) {
  if (expiries_.empty() || expiries_.begin()->first > now) {
    return std::nullopt;
  }
  const auto [until, key] = *expiries_.begin();
  const RateRow usual{.zone = key.first, .with_tag = key.second};
  set_rate(usual, until);
  return usual;
}

void OwnerControls::note_rates_changed(Time since) {
  rates_changed_ = since;
  home_->put(RatesChangedRow{.time = since});
}

double OwnerControls::rate_of(const SpawnerDefinition& spawner) const {
  constexpr double most = 1e6;  // so that no product of rates lets a deadline overflow
  std::set<std::optional<std::string>> tags{spawner.tags.begin(), spawner.tags.end()};
  tags.emplace();
  double product = 1;
  for (const auto& zone : {std::optional<std::string>{}, std::optional{spawner.zone}}) {
    for (const auto& tag : tags) {
      if (const auto found = rates_.find({zone, tag}); found != rates_.end()) {
        product *= found->second.rate;
      }
    }
  }
  return std::clamp(product, 1 / most, most);
}

}  // namespace populace

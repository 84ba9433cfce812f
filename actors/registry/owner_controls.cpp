#include "actors/registry/owner_controls.hpp"

#include <algorithm>
#include <boost/range/adaptor/reversed.hpp>
#include <populace/limits.hpp>

namespace populace {
namespace {

/// Every spawner that they pick holds a copy, so they are few.
constexpr std::size_t kept_rate_changes = 16;

/// So that no product of rates lets a deadline overflow.
double bounded_rate(double rate) {
  constexpr double most = 1e6;
  return std::clamp(rate, 1 / most, most);
}

bool rate_change_picks(const RateChangeRow& change, const SpawnerDefinition& spawner) {
  return (!change.zone || change.zone == spawner.zone) &&
         (!change.with_tag || std::ranges::count(spawner.tags, *change.with_tag) > 0);
}

}  // namespace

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
  const auto& changes = rows.all<RateChangeRow>();
  rate_changes_.assign(changes.begin(), changes.end());
}

Controls OwnerControls::of(const OwnerEntry& entry, InstanceId instance) const {
  if ((pauses_.empty() && rate_changes_.empty()) || !entry.is_spawner()) {
    return {};
  }
  auto pause = pauses_.find({entry.id, instance});
  pause = pause != pauses_.end() ? pause : pauses_.find({entry.id, InstanceId{}});
  const double rate = rate_of(entry.definition());
  return {.pause = pause != pauses_.end() ? pause->second : Pause::none,
          .rate = rate,
          .rate_steps = steps_of(entry, rate)};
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
  record({.time = since,
          .zone = rate.zone,
          .with_tag = rate.with_tag,
          .factor = rate.rate / (old ? old.mapped().rate : 1)});
  return true;
}

void OwnerControls::note_retagged(SpawnerId owner, Time now) {
  if (!rate_changes_.empty()) {
    record({.time = now, .retagged = owner});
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
  RateRow usual{.zone = key.first, .with_tag = key.second};
  set_rate(usual, until);
  return usual;
}

void OwnerControls::record(RateChangeRow change) {
  change.serial = rate_changes_.empty() ? 1 : rate_changes_.back().serial + 1;
  home_->put(rate_changes_.emplace_back(std::move(change)));
  if (rate_changes_.size() > kept_rate_changes) {
    home_->erase(rate_changes_.front());
    rate_changes_.pop_front();
  }
}

double OwnerControls::rate_of(const SpawnerDefinition& spawner) const {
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
  return bounded_rate(product);
}

std::vector<RateStep> OwnerControls::steps_of(const OwnerEntry& entry, double rate) const {
  std::vector<RateStep> steps;
  for (const auto& change : boost::adaptors::reverse(rate_changes_)) {
    if (change.retagged ? change.retagged == entry.id
                        : rate_change_picks(change, entry.definition())) {
      steps.insert(steps.begin(), {.serial = change.serial, .time = change.time, .rate = rate});
      if (change.retagged) {
        break;  // earlier changes applied to the tags that it had then
      }
      rate = bounded_rate(rate / change.factor);
    }
  }
  return steps;
}

}  // namespace populace

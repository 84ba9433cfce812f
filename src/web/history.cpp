#include "src/web/history.hpp"

#include <algorithm>

#include "messages/json/write.hpp"
#include "messages/text.hpp"
#include "src/rules/calendar.hpp"

namespace populace {

std::optional<std::string> night_phase(const ClockOptions& clock) {
  if (clock.phases.size() < 2) {
    return std::nullopt;
  }
  for (const auto& [name, start] : clock.phases) {
    if (same_name(name, "night")) {
      return name;
    }
  }
  return std::string{Calendar{clock}.phase(GameTime{})};
}

void PopulationHistory::add(Time time, const Status* status, std::int64_t day) {
  if (times_.size() == most_samples) {
    make_room();
  }
  times_.push_back(time);
  answered_.push_back(status != nullptr ? 1 : 0);
  days_.push_back(day);
  const auto extend = [&](PopulationCurve& curve) {
    curve.alive.resize(times_.size());
    curve.target.resize(times_.size());
  };
  extend(world_);
  for (auto& [zone, curve] : zones_) {
    extend(curve);
  }
  if (status == nullptr) {
    return;
  }
  for (const auto& zone : status->zones) {
    world_.alive.back() += zone.alive;
    world_.target.back() += zone.target;
    if (zones_.size() < most_zones || zones_.contains(zone.zone)) {
      auto& curve = zones_[zone.zone];
      curve.zone = zone.zone;
      extend(curve);
      curve.alive.back() = zone.alive;
      curve.target.back() = zone.target;
    }
  }
}

void PopulationHistory::enter_phase(Time time, std::string_view phase) {
  const bool was_night = !nights_.empty() && !nights_.back().to;
  const bool is_night = night_ == phase;
  if (was_night && !is_night) {
    nights_.back().to = time;
  } else if (is_night && !was_night) {
    nights_.push_back({.from = time});
  }
  if (nights_.size() > most_nights) {
    forgotten_night_ = nights_.front().to;
    nights_.pop_front();
  }
}

void PopulationHistory::mark(Milestone milestone) {
  if (milestones_.size() == most_milestones) {
    milestones_.pop_front();
  }
  milestones_.push_back(std::move(milestone));
}

HistoryView PopulationHistory::of_all_zones() const {
  auto view = of_zone({});
  for (const auto& [zone, curve] : zones_) {
    view.curves.push_back(curve);
  }
  return view;
}

HistoryView PopulationHistory::of_zone(const std::optional<std::string>& zone) const {
  HistoryView view{.times = times_, .answered = answered_, .days = days_, .curves = {world_}};
  view.milestones.assign(milestones_.begin(), milestones_.end());
  if (zone && zones_.contains(*zone)) {
    view.curves.push_back(zones_.at(*zone));
  }
  if (!forgotten_night_ || times_.empty() || *forgotten_night_ < times_.front()) {
    view.nights.emplace(nights_.begin(), nights_.end());
  }
  return view;
}

void PopulationHistory::make_room() {
  const bool halve = step_ < longest_step;
  const auto thin = [halve](auto& samples) {
    if (halve) {
      for (std::size_t kept = 0; kept < most_samples / 2; ++kept) {
        samples[kept] = samples[2 * kept];
      }
      samples.resize(most_samples / 2);
    } else {
      samples.erase(samples.begin());
    }
  };
  thin(times_);
  thin(answered_);
  thin(days_);
  thin(world_.alive);
  thin(world_.target);
  for (auto& [zone, curve] : zones_) {
    thin(curve.alive);
    thin(curve.target);
  }
  step_ *= halve ? 2 : 1;
}

std::string view_json(const HistoryView& view) { return json_text(view, Omit::empty); }

}  // namespace populace

#include "src/web/spawner_states.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <string>

#include "src/rules/owners/explanation.hpp"

namespace populace {
namespace {

/// A spawner in one place.
struct StateSubject {
  SpawnerView* spawner = nullptr;
  InstanceId instance{};
  bool has_world = false;
  CopyView* copy = nullptr;

  void show(std::optional<SpawnerState> state, std::int64_t alive) const {
    if (copy != nullptr) {
      copy->state = state;
      copy->alive = alive;
    } else if (spawner->type == OwnerType::spawner) {
      spawner->state = state;
    }
  }
};

/// Gives the templates their copies.
std::vector<StateSubject> subjects_of(WorldView& world) {
  std::map<std::string, std::vector<InstanceText>> instances;
  for (const auto& place : world.instances) {
    instances[place.zone].push_back(place.instance);
  }
  std::set<std::string> attached;
  for (const auto& zone : world.status.zones) {
    if (zone.attached) {
      attached.insert(zone.zone);
    }
  }
  std::vector<StateSubject> subjects;
  for (auto& spawner : world.spawners) {
    if (!is_plain_or_template(spawner.type)) {
      continue;
    }
    const bool has_world = attached.contains(spawner.zone);
    subjects.push_back({&spawner, spawner.instance.id, has_world});
    if (spawner.type == OwnerType::instance_template) {
      for (const auto instance : instances[spawner.zone]) {
        spawner.copies.push_back({.instance = instance});
      }
      for (auto& copy : spawner.copies) {
        subjects.push_back({&spawner, copy.instance.id, has_world, &copy});
      }
    }
  }
  return subjects;
}

std::vector<Outcome> explain_subjects(const AskService& ask,
                                      std::span<const StateSubject> subjects) {
  std::vector<Command> questions;
  questions.reserve(subjects.size());
  for (const auto& subject : subjects) {
    questions.emplace_back(Explain{.spawner = subject.spawner->id,
                                   .zone = subject.spawner->zone,
                                   .instance = subject.instance});
  }
  return ask(std::move(questions));
}

SpawnerState state_when_full(const SpawnerView& spawner) {
  return spawner.paused ? SpawnerState::paused : SpawnerState::full;
}

/// A lone refusal is bad luck, unless no spawn is known. The events that told of it may be gone.
bool finds_no_place(const SpawnerView& spawner, const Explanation& why) {
  return (spawner.spawned == 0 || spawner.refused_in_a_row >= 3) &&
         std::ranges::any_of(why.reasons, is_refusal_reason);
}

SpawnerState spawner_state(const StateSubject& subject, const Explanation& why) {
  const auto& spawner = *subject.spawner;
  if (why.alive >= spawner.count) {
    return state_when_full(spawner);
  }
  if (!why.open) {
    return spawner.paused ? SpawnerState::paused : SpawnerState::closed;
  }
  if (!why.loaded) {
    return SpawnerState::not_loaded;
  }
  if (!subject.has_world) {
    return SpawnerState::no_world;
  }
  if (why.alive + why.spent >= spawner.count) {
    return SpawnerState::spent;
  }
  if (finds_no_place(spawner, why)) {
    return SpawnerState::refused;
  }
  if (why.alive + why.spent + why.waiting + why.remembered >= spawner.count) {
    return SpawnerState::waiting;
  }
  return spawner.leaves_slots_empty ? SpawnerState::held : SpawnerState::starved;
}

}  // namespace

std::vector<ExplanationView> explain_all(const AskService& ask, WorldView& world) {
  const auto subjects = subjects_of(world);
  auto answers = explain_subjects(ask, subjects);
  std::vector<ExplanationView> views;
  for (std::size_t i = 0; i < subjects.size(); ++i) {
    if (auto* why = std::get_if<Explanation>(&answers[i])) {
      const auto& subject = subjects[i];
      subject.show(spawner_state(subject, *why), why->alive);
      views.push_back({std::move(*why), subject.spawner->id, {subject.instance}});
    }
  }
  for (const auto& encounter : world.encounters) {
    if (auto why = ask_one(ask, Explain{.spawner = encounter.id})) {
      views.push_back({*std::move(why), encounter.id, {}});
    }
  }
  return views;
}

void StateWatch::mark(const AskService& ask, WorldView& world) {
  auto earlier = std::exchange(findings_, {});
  const auto key_of = [](const StateSubject& subject) {
    return std::pair{subject.spawner->id, subject.instance};
  };
  std::vector<StateSubject> short_ones;
  for (const auto& subject : subjects_of(world)) {
    const auto& spawner = *subject.spawner;
    if (subject.copy != nullptr ||
        (spawner.type == OwnerType::spawner && spawner.alive < spawner.count)) {
      short_ones.push_back(subject);
      findings_[key_of(subject)] = earlier[key_of(subject)];
    } else {
      subject.show(state_when_full(spawner), spawner.alive);
    }
  }
  const auto asked = std::span{short_ones}.first(std::min(short_ones.size(), most_asked_at_once));
  std::ranges::nth_element(short_ones, short_ones.begin() + std::ssize(asked), {},
                           [&](const StateSubject& subject) {
                             return std::pair{findings_[key_of(subject)].turn, key_of(subject)};
                           });
  const auto answers = explain_subjects(ask, asked);
  ++turn_;
  for (std::size_t i = 0; i < asked.size(); ++i) {
    auto& finding = findings_[key_of(asked[i])];
    const bool seemed_starved = std::exchange(finding, {.turn = turn_}).seemed_starved;
    if (const auto* why = std::get_if<Explanation>(&answers[i])) {
      const auto state = spawner_state(asked[i], *why);
      finding.alive = why->alive;
      finding.seemed_starved = state == SpawnerState::starved;
      finding.state = finding.seemed_starved && !seemed_starved ? SpawnerState::waiting : state;
    }
  }
  for (const auto& subject : short_ones) {
    const auto& finding = findings_[key_of(subject)];
    subject.show(finding.state, finding.alive);
  }
}

}  // namespace populace

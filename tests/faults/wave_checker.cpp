#include "tests/faults/wave_checker.hpp"

#include "tests/faults/fixture.hpp"

namespace populace::test {
namespace {

std::int64_t wave_in(const std::string& set) { return std::stoll(set.substr(set.find('/') + 1)); }

}  // namespace

void WaveChecker::heard(const Event& event) {
  std::visit([this](const auto& some) { on(some); }, event);
}

void WaveChecker::on(const WaveStarted& started) {
  ++waves_[{fmt::format("{}/{}", started.name, started.wave), started.instance}].starts;
  auto& run = runs_[{started.name, started.instance}];
  if (started.wave > 1) {
    const auto delay = to_delay(fixture::waves().at(started.wave - 1).delay_seconds);
    advance(started,
            run.wave == started.wave - 1 && run.wave_cleared_at &&
                *run.wave_cleared_at + delay <= started.t,
            started.wave);
    return;
  }
  if (run.finished_after && started.name == fixture::siege) {
    findings_->require(
        promises_->disturbed_since(started.zone, *run.finished_after, Promises::Change::ending),
        "a finished encounter stays finished", "{}", started.name);
  }
  run.began_after = promises_->settled_at;
  advance(started, run.wave == 0, 1);
}

void WaveChecker::on(const Spawned& spawned) {
  if (fixture::is_wave(spawned.name)) {
    auto& wave = waves_[{spawned.name, spawned.instance}];
    wave.sets.insert(spawned.spawner);
    findings_->require(std::ssize(wave.sets) <= wave.starts, "each start of a wave makes one set",
                       "{}", spawned.name);
  }
}

void WaveChecker::on(const SpawnSetCleared& cleared) {
  if (fixture::is_wave(cleared.name)) {
    auto& run = runs_[{cleared.name.substr(0, cleared.name.find('/')), cleared.instance}];
    if (run.wave == wave_in(cleared.name) && !run.wave_cleared_at) {
      run.wave_cleared_at = cleared.t;
    }
  }
}

void WaveChecker::on(const EncounterCleared& cleared) {
  auto& run = runs_[{cleared.name, cleared.instance}];
  advance(cleared, run.wave == std::ssize(fixture::waves()) && run.wave_cleared_at, 0);
  run.finished_after = promises_->settled_at;
}

void WaveChecker::on(const EncounterFailed& failed) {
  const auto& run = runs_[{failed.name, failed.instance}];
  findings_->require(failed.name == fixture::raid &&
                         promises_->flag_events.changed_since(fixture::omen, run.began_after),
                     "an encounter fails only if it closes", "{}", failed.name);
  advance(failed, failed.wave == run.wave || (failed.wave == run.wave + 1 && run.wave_cleared_at),
          0);
}

void WaveChecker::advance(const OwnerHeader& event, bool may_follow, std::int64_t wave) {
  auto& run = runs_.at({event.name, event.instance});
  // Around a deactivation, the events of an instance may mix with those of its next activation.
  if (!promises_->disturbed_since(event.zone, run.seen_after)) {
    findings_->require(may_follow, "each wave starts once and in order", "{} goes from {} to {}",
                       event.name, run.wave, wave);
  }
  run = {.wave = wave, .began_after = run.began_after, .seen_after = promises_->settled_at};
}

}  // namespace populace::test

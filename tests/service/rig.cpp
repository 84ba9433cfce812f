#include "tests/service/rig.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/ostream_sink.h>
#include <stdexcept>
#include <utility>

namespace populace::test {

Rig::Rig(SpawnerOptions some_options, ServiceSetup some_setup)
    : options{std::move(some_options)}, setup{std::move(some_setup)} {
  options.seed = options.seed.value_or(1);
  setup.logger = std::make_shared<spdlog::logger>(
      "test", std::make_shared<spdlog::sinks::ostream_sink_st>(log_));
  setup.logger->set_level(spdlog::level::warn);
  start();
}

Rig::~Rig() = default;

void Rig::start() {
  stop();
  setup.start = now;
  auto service = SpawnerService::create(options, world, setup);
  if (!service) {
    throw std::runtime_error{service.error().message};
  }
  service_.emplace(std::move(*service));
  service_->on_event([this](const Event& event) { events.push_back(event); });
}

void Rig::pass(Duration time) { service_->poll(now += time); }

void Rig::finish_jobs() {
  while (service_->poll(now)) {
  }
}

void Rig::kill(EntityId entity, bool defeated) {
  world.alive.erase(entity);
  service_->remove_entity(entity, defeated);
}

std::vector<EntityId> Rig::alive(std::string_view name) const {
  std::vector<EntityId> found;
  for (const auto& [entity, order] : world.alive) {
    if (order.name == name) {
      found.push_back(entity);
    }
  }
  return found;
}

GarrisonDefinition army(double units, double radius) {
  return {.name = "army", .amount = units, .radius = radius, .kinds = {{.kind = "pike"}}};
}

}  // namespace populace::test

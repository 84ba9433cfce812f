#include "src/cluster/hosted_zones.hpp"

#include <algorithm>
#include <utility>

#include "actors/committer.hpp"
#include "actors/ticker.hpp"
#include "actors/zone.hpp"
#include "messages/overloaded.hpp"
#include "src/cluster/background_task.hpp"

namespace populace::cluster {
namespace {

EnvironmentPtr environment_for(const Self& member, const NodeConfig& config,
                               const Welcome& welcome) {
  auto options = config.options;
  options.seed = welcome.seed;
  auto time = member.environment()->time;
  if (!time->is_virtual()) {
    time = std::make_shared<Timekeeper>(
        Timekeeper::Real{.offset = config.clock_offset + Duration{welcome.milliseconds_ahead}});
  }
  return make_environment(std::move(options), welcome.run, std::move(time), config.setup);
}

Expected<std::vector<ClaimResult::Zone>> claim_and_read(const ZoneDatabase& database,
                                                        const ZoneDatabase::Fences& wanted) {
  const auto claimed = database.claim(wanted);
  if (!claimed) {
    return tl::unexpected{claimed.error()};
  }
  std::vector<ClaimResult::Zone> zones;
  for (const auto& [partition, fence] : *claimed) {
    auto rows = PartitionRows::load(*database.reader, partition);
    if (!rows) {
      return tl::unexpected{rows.error()};
    }
    zones.push_back({.partition = partition, .fence = fence, .rows = std::move(*rows)});
  }
  return zones;
}

std::vector<IndexUpdate> alive_in(PartitionId partition, PartitionRows& rows) {
  std::vector<IndexUpdate> alive;
  for (const auto& life : rows.all<LifeRow>()) {
    for (const auto& [id, index, slot] :
         std::ranges::equal_range(rows.all<SlotRow>(), life.life, {}, &SlotRow::life)) {
      if (slot.stage == Stage::alive) {
        alive.push_back({.ticket = {partition, id, index, slot.generation, slot.run},
                         .entity = slot.entity,
                         .owner = life.owner});
      }
    }
  }
  return alive;
}

}  // namespace

HostedZones::HostedZones(Self member, const NodeConfig& config,
                         const OpenZoneDatabase& open_database, const Welcome& welcome)
    : self_{std::move(member)},
      lease_{config.cluster.lease},
      database_{open_database(stop_source_.token())},
      environment_{environment_for(self_, config, welcome)},
      ticker_{spawn_ticker(self_.system(), environment_)},
      committer_{spawn_committer(
          self_.system(), environment_,
          {.registry = self_.handle(), .ticker = *ticker_, .store = std::move(database_.writer)},
          launch_for_blocking(self_))} {
  self_.watch(*ticker_);
  self_.watch(*committer_);
}

void HostedZones::want(const ClaimZone& order) {
  wanted_[order.partition] = order.handed;
  newly_wanted_ = true;
}

void HostedZones::claim(bool again) {
  if (claiming_ || wanted_.empty() || !(again || newly_wanted_)) {
    return;
  }
  claiming_ = true;
  newly_wanted_ = false;
  run_in_background(
      self_, [member = self_.handle(), database = database_, wanted = wanted_](const Self& task) {
        task.send(member, ClaimResult{.zones = claim_and_read(database, wanted)});
      });
}

Expected<ZonesClaimed> HostedZones::take(ClaimResult& made) {
  claiming_ = false;
  failing_since_ = made.zones ? std::nullopt : std::optional{failing_since_.value_or(self_.now())};
  if (!made.zones && (made.zones.error().code != ErrorCode::unavailable ||
                      self_.now() - *failing_since_ > lease_)) {
    return tl::unexpected{made.zones.error()};
  }
  ZonesClaimed claimed;
  if (!made.zones) {
    self_.log().warn("zones could not be claimed: " + made.zones.error().message);
    return claimed;
  }
  for (auto& [partition, fence, rows] : *made.zones) {
    wanted_.erase(partition);
    self_.send(*committer_, Fenced{.partition = partition, .fence = fence});
    claimed.zones.push_back({.partition = partition,
                             .fence = fence,
                             .dispatches = std::move(rows.all<DispatchRow>()),
                             .alive = alive_in(partition, rows)});
    zones_[partition] = {.fence = fence, .rows = std::move(rows)};
  }
  return claimed;
}

void HostedZones::launch(WireLaunch& order) {
  const auto found = zones_.find(order.partition.id);
  if (found == zones_.end() || found->second.fence != order.fence) {
    return;  // the order is for an earlier claim of the zone
  }
  auto& zone = found->second;
  if (*order.world_flags != *flags_after_) {
    flags_before_ = flags_after_ = order.world_flags;
    flag_changed_.clear();
  }
  zone.world_flags = flags_after_;
  ZoneStart start{.committer = *committer_,
                  .ticker = *ticker_,
                  .partition = std::move(order.partition),
                  .rows = std::exchange(zone.rows, {}),
                  .attachment = order.attachment,
                  .world_flags = zone.world_flags,
                  .clock = order.clock,
                  .in_cluster = true};
  for (const auto& assignment : order.assignments) {
    start.assignments.push_back(from_wire(assignment));
  }
  zone.actor = Child{spawn_zone(self_.system(), environment_, std::move(start))};
  self_.watch(*zone.actor);
}

void HostedZones::deliver(WireMail& mail) {
  const auto found = zones_.find(mail.partition);
  if (found == zones_.end() || !found->second.actor) {
    return;
  }
  auto& zone = found->second;
  std::vector<ZoneInput> inputs;
  for (auto& input : mail.inputs) {
    std::visit(Overloaded{
                   [&](WireAssign& sent) { inputs.emplace_back(from_wire(sent)); },
                   [&](WireFlag& sent) { inputs.emplace_back(from_wire(zone, sent)); },
                   [&](auto& other) { inputs.emplace_back(std::move(other)); },
               },
               input);
  }
  self_.send(*zone.actor, ToZone{.inputs = std::move(inputs)});
}

void HostedZones::deliver(PartitionId partition, std::vector<Notice> notices) {
  if (const auto found = zones_.find(partition); found != zones_.end()) {
    ToZone mail;
    mail.inputs.emplace_back(Notices{.notices = std::move(notices)});
    self_.send(*found->second.actor, std::move(mail));
  }
}

void HostedZones::note(const Committed& committed) {
  for (const auto& outputs : committed.outputs) {
    if (outputs.closed || outputs.handed_over) {
      zones_.erase(outputs.partition);
    }
  }
}

Assign HostedZones::from_wire(const WireAssign& sent) {
  const bool shared = sent.plan->definition.instance_template;
  auto blueprint = shared ? templates_[sent.life].lock() : nullptr;
  if (!blueprint || static_cast<const Plan&>(*blueprint) != *sent.plan) {
    blueprint = std::make_shared<const Blueprint>(*sent.plan, environment_->settings->calendar);
    if (shared) {
      templates_[sent.life] = blueprint;
    }
  }
  return {.owner = sent.owner,
          .life = sent.life,
          .blueprint = std::move(blueprint),
          .seed = sent.seed,
          .cap_max = sent.cap_max,
          .rises = sent.rises,
          .controls = sent.controls};
}

WorldFlagChanged HostedZones::from_wire(HostedZone& zone, const WireFlag& sent) {
  if (zone.world_flags != flags_before_ || sent.flag != flag_changed_ ||
      flags_after_->contains(sent.flag) != sent.value) {
    flags_before_ = flags_after_ = zone.world_flags;
    flag_changed_ = sent.flag;
    put_flag(flags_after_, sent.flag, sent.value);
  }
  zone.world_flags = flags_after_;
  return {.flags = flags_after_, .changed = sent.flag, .rise = sent.rise};
}

}  // namespace populace::cluster

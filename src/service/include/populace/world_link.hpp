#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <populace/time.hpp>
#include <populace/world.hpp>
#include <populace/world_protocol.hpp>
#include <string>

namespace populace {

struct WorldLinkOptions {
  std::optional<Incarnation> incarnation{};         ///< else random: a link stands for one start
  Duration resend_after = std::chrono::seconds{5};  ///< for a removal not yet acknowledged
  std::function<Time()> clock = now;
};

/// Keeps the world's side of the contract for a game's plain `spawn` and `despawn`.
///
/// It works over any transport, however that loses, repeats or reorders messages: hand it what
/// populace sends, and send back what it answers. It belongs to one thread or actor.
class WorldLink {
 public:
  explicit WorldLink(World& world, WorldLinkOptions options = {});
  WorldLink(WorldLink&&) noexcept;
  WorldLink& operator=(WorldLink&&) noexcept;
  ~WorldLink();

  /// Adopts the epoch and lists what the world holds. A request that is out of date gets nothing.
  [[nodiscard]] std::optional<Attach> attach(const AttachRequest& request);

  /// Spawns and despawns what has not been already. The answers wait for `take_report`.
  void carry_out(const Orders& orders);

  /// Notes that an entity is gone. Any entity will do, also from within `spawn` or `despawn`.
  void remove_entity(EntityId entity, bool defeated = true);
  /// `by` is repeated in `Removed`. One of more than 256 bytes is left out, and logged.
  void remove_entity(EntityId entity, bool defeated, std::optional<std::string> by);

  void update_entity(UpdateEntity update);

  /// What populace has yet to hear, if anything. Call it after `carry_out`, and on every tick.
  [[nodiscard]] std::optional<WorldReport> take_report();

  /// Whether a removal or update waits for the running `spawn` to say which entity it has made.
  [[nodiscard]] bool holds_reports_back() const;

 private:
  class Ledger;
  std::unique_ptr<Ledger> ledger_;
};

}  // namespace populace

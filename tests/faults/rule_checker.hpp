#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tests/faults/creature.hpp"
#include "tests/faults/promises.hpp"

namespace populace::test {

/// Checks creatures against the rules of their spawners and against the operator's commands.
class RuleChecker {
 public:
  RuleChecker(const NewestCreatures& newest, const FaultContext& context, const Promises& promises,
              Findings& findings)
      : newest_{&newest}, context_{&context}, promises_{&promises}, findings_{&findings} {}

  /// `before` had the slot last, if any did.
  void ordered(const Creature& creature, const Creature* before);
  void announced(Creature& creature, const Spawned& event) const;
  void despawned(Creature& creature, const Despawned& event) const;
  /// populace has done all that it could. Under faults it may not know where the `players` are.
  void check_settled(const std::optional<std::vector<MovePlayer>>& players) const;

 private:
  using OwnerKey = std::pair<PartitionId, LifeId>;

  void check_cap(const Creature& creature) const;
  void check_place(const Creature& creature, const SpawnerDefinition& spawner) const;
  void check_wait(const Creature& creature, const Creature& before,
                  const SpawnerDefinition& spawner);
  void check_leader(const Creature& creature, const WeightedKind& leader);
  void check_stay(const Creature& creature, const SpawnerDefinition& spawner,
                  const std::optional<std::vector<MovePlayer>>& players) const;
  void check_absence(const Creature& creature, const Promises::Spawner& spawner) const;

  /// False if an order between the two never left populace, and so may have had the slot.
  [[nodiscard]] bool saw_all_between(const Creature& before, const Creature& creature) const;
  [[nodiscard]] bool is_capped(const Creature& creature) const;
  /// Whether no command has touched its spawner since it was ordered.
  [[nodiscard]] bool is_undisturbed(const Creature& creature) const;
  /// The others of its spawner that stay, and are undisturbed.
  [[nodiscard]] std::vector<const Creature*> siblings_of(const Creature& creature) const;
  [[nodiscard]] const Promises::Spawner* spawner_of(const Creature& creature) const;
  [[nodiscard]] std::optional<Duration> lifetime_of(const Creature& creature) const;

  const NewestCreatures* newest_;
  const FaultContext* context_;
  const Promises* promises_;
  Findings* findings_;
  std::map<OwnerKey, std::set<Generation>> seen_orders_;
  std::map<OwnerKey, const Creature*> last_paced_;
  std::map<OwnerKey, const Creature*> last_leader_;
};

}  // namespace populace::test

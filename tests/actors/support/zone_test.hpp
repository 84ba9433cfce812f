#pragma once

#include <map>
#include <populace/memory_store.hpp>
#include <string>
#include <vector>

#include "actors/protocol/zones.hpp"
#include "tests/actors/support/owner_test.hpp"

namespace populace::test {

/// A zone's actor and the real owners that it starts, with probes as its committer and ticker.
/// Order #N of life L becomes entity 100 L + N.
class ZoneTest : public ActorTest {
 protected:
  /// Starts from the rows that were committed so far.
  std::string start(std::vector<Assign> assignments = {});
  /// Starts with lives 1, 2, ... and confirms their first waves.
  void populate(const std::vector<SpawnerDefinition>& definitions);

  /// Each answers, in words, the outputs of the batches that came of it.
  std::string tell(std::vector<ZoneInput> inputs);
  std::string obey();
  std::string wake_at(double seconds);
  /// Answers the zone's one `Load`.
  std::string serve_rows();
  std::string read_batches();

  Assign assignment(int life, Plan plan);
  [[nodiscard]] Ticket ticket(int entity) const { return orders_.at(entity).ticket; }
  [[nodiscard]] Pose pose(int entity) const { return orders_.at(entity).pose; }
  [[nodiscard]] RemoveEntity removal(int entity) const;
  [[nodiscard]] Notices kill(int entity) const { return {.notices = {removal(entity)}}; }
  PartitionRows rows() { return PartitionRows::load(store_, partition.id).value(); }

  /// The spawners that have had a message since the last call, oldest actor first, from 0.
  std::vector<int> told() { return messaged("spawner"); }

  PartitionRow partition{.id = PartitionId{9}, .place = {.zone = "forest"}};
  std::optional<Attachment> attachment = first_world;
  bool in_cluster = false;
  bool returns_probes = true;    ///< at once, in `wake_at`
  std::vector<Outputs> batches;  ///< of the last input
  std::optional<Time> alarm;
  Probe committer{system()};

 private:
  void commit(Batch batch);

  Probe registry_{system()};
  Probe ticker_{system()};
  Child zone_;
  MemoryStore store_;
  std::map<int, SpawnOrder> orders_;
  std::vector<Notice> answers_;
};

}  // namespace populace::test

#include "src/store/postgres/rollback_detector.hpp"

#include <random>

#include "src/state/format.hpp"
#include "src/store/postgres/leases.hpp"
#include "src/store/postgres/schema.hpp"

namespace populace::postgres {
namespace {

/// A node has two writers at a time, and new ones for each session.
constexpr std::size_t most_writers = 8;
/// More than the claims, or the nodes that join, within any lag.
constexpr std::uint64_t fences_skipped = 1000;

}  // namespace

IssuedIds read_issued(Connection& connection) {
  auto partitions = Array::of_bigint();
  auto keys = Array::of_bytea();
  for (const auto& [partition, key] : IssuedIds::places()) {
    partitions.add(bigint(partition));
    keys.add(key);
  }
  const auto rows = connection.run(R"(
    SELECT r.value FROM populace.rows r JOIN unnest($1::bigint[], $2::bytea[]) AS w (partition, key)
      ON r.partition = w.partition AND populace.short(r.key) = populace.short(w.key))",
                                   {partitions.bytes(), keys.bytes()});
  IssuedIds issued;
  for (int row = 0; row < rows.size(); ++row) {
    issued.note(rows.bytes(row, 0));
  }
  return issued;
}

Writer Writer::fresh() {
  std::random_device device;
  return {.id = WriterId{std::uniform_int_distribution<std::uint64_t>{}(device)}};
}

void RollbackDetector::note(const Writer& writer, std::span<const PartitionChange> changes) {
  const std::scoped_lock lock{mutex_};
  std::erase_if(writers_, [&](const Noted& noted) { return noted.writer.id == writer.id; });
  writers_.push_front({.writer = writer, .when = std::chrono::steady_clock::now()});
  if (writers_.size() > most_writers) {
    writers_.pop_back();
  }
  issued_.note(changes);
}

bool RollbackDetector::went_back(Connection& connection) {
  // What is compared was noted before the reading began, so the reading must show it.
  auto ids = Array::of_bigint();
  auto counts = Array::of_bigint();
  std::unique_lock lock{mutex_};
  for (const auto& [writer, when] : writers_) {
    if (std::chrono::steady_clock::now() - when < writers_kept_for / 2) {
      ids.add(bigint(writer.id));
      counts.add(bigint(writer.commits));
    }
  }
  const auto issued = issued_;
  lock.unlock();

  const auto behind = connection.run(R"(
    SELECT FROM unnest($1::bigint[], $2::bigint[]) AS noted (id, commits)
    LEFT JOIN populace.writers w USING (id) WHERE coalesce(w.commits, 0) < noted.commits)",
                                     {ids.bytes(), counts.bytes()});
  const auto stored = read_issued(connection);
  lock.lock();
  issued_.merge(stored);
  return behind.size() > 0 || stored.is_behind(issued);
}

void RollbackDetector::fence_off(Connection& connection) {
  end_stalled_transactions(connection);
  connection.begin();
  connection.run("SELECT FROM populace.partitions ORDER BY id FOR NO KEY UPDATE");
  connection.run("UPDATE populace.partitions SET epoch = epoch + $1, node = 0, life = 0",
                 {bigint(fences_skipped)});
  connection.run("SELECT setval('populace.node_ids', nextval('populace.node_ids') + $1)",
                 {bigint(fences_skipped)});
  // A reader that resumed within these would not be told of the gap after them. A key starts with
  // its table.
  connection.run(
      "DELETE FROM populace.rows WHERE partition = $1 AND position($2::bytea IN key) = 1",
      {bigint(journal_partition), erase_row(EventsRow{}).key.substr(0, 1)});
  const auto stored = read_issued(connection);
  std::unique_lock lock{mutex_};
  const auto changes = stored.skipping(issued_);
  lock.unlock();
  for (const auto& change : changes) {
    for (const auto& [key, value] : change.writes) {
      connection.run(R"(
        INSERT INTO populace.rows VALUES ($1, $2, $3)
        ON CONFLICT (partition, populace.short(key)) DO UPDATE SET value = excluded.value)",
                     {bigint(change.partition), key, value.value_or("")});
    }
  }
  connection.run("UPDATE populace.format SET version = $1 WHERE version < $1",
                 {bigint(state_format)});
  connection.commit();
  lock.lock();
  writers_.clear();
  issued_.note(changes);
}

}  // namespace populace::postgres

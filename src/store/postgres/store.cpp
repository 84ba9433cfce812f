#include "src/store/postgres/store.hpp"

#include <boost/container_hash/hash.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <populace/postgres_store.hpp>
#include <ranges>
#include <set>

#include "src/store/postgres/leases.hpp"
#include "src/store/postgres/schema.hpp"

namespace populace {
namespace postgres {
namespace {

/// What some changes come to in the end, as the parameters of a few statements.
struct NetChange {
  explicit NetChange(std::span<const PartitionChange> changes) {
    std::set<std::pair<PartitionId, Fence>> fences;
    std::set<PartitionId> gone;
    boost::unordered_flat_set<std::pair<PartitionId, std::string_view>> written;
    for (const auto& change : std::views::reverse(changes)) {
      fences.emplace(change.partition, change.fence);
      if (change.drop && gone.insert(change.partition).second) {
        dropped.add(bigint(change.partition));
      }
      for (const auto& write : std::views::reverse(change.writes)) {
        if (!gone.contains(change.partition) &&
            written.emplace(change.partition, write.key).second) {
          add(change.partition, write);
        }
      }
    }
    for (const auto& [partition, fence] : fences) {
      fenced.add(bigint(partition));
      epochs.add(bigint(fence));
      any_unclaimed = any_unclaimed || fence == Fence{};
    }
  }

  void add(PartitionId partition, const Write& write) {
    (write.value ? put_in : erased_in).add(bigint(partition));
    (write.value ? put_keys : erased_keys).add(write.key);
    if (write.value) {
      values.add(*write.value);
    }
  }

  Array fenced = Array::of_bigint();
  Array epochs = Array::of_bigint();
  bool any_unclaimed = false;
  Array dropped = Array::of_bigint();
  Array put_in = Array::of_bigint();
  Array put_keys = Array::of_bytea();
  Array values = Array::of_bytea();
  Array erased_in = Array::of_bigint();
  Array erased_keys = Array::of_bytea();
};

/// It is an update, so that the rows stay locked against a claim until the transaction ends.
void hold_fences(Connection& connection, const NetChange& change) {
  if (change.any_unclaimed) {
    connection.run(R"(
      INSERT INTO populace.partitions (id, epoch)
      SELECT * FROM unnest($1::bigint[], $2::bigint[]) AS f (id, epoch) WHERE epoch = 0
      ON CONFLICT DO NOTHING)",
                   {change.fenced.bytes(), change.epochs.bytes()});
  }
  const auto held = connection.run(R"(
    UPDATE populace.partitions p SET epoch = p.epoch
    FROM unnest($1::bigint[], $2::bigint[]) AS f (id, epoch)
    WHERE p.id = f.id AND p.epoch = f.epoch RETURNING p.id)",
                                   {change.fenced.bytes(), change.epochs.bytes()});
  if (std::cmp_not_equal(held.size(), change.fenced.size())) {
    connection.fail("a partition was claimed by another");
  }
}

void write_rows(Connection& connection, const NetChange& change) {
  if (change.dropped.size() > 0) {
    connection.run(R"(
      WITH forgotten AS (DELETE FROM populace.partitions WHERE id = ANY ($1::bigint[]))
      DELETE FROM populace.rows WHERE partition = ANY ($1::bigint[]))",
                   {change.dropped.bytes()});
  }
  connection.run(R"(
    WITH erased AS (
      DELETE FROM populace.rows r USING unnest($4::bigint[], $5::bytea[]) AS e (partition, key)
      WHERE r.partition = e.partition AND populace.short(r.key) = populace.short(e.key))
    INSERT INTO populace.rows SELECT * FROM unnest($1::bigint[], $2::bytea[], $3::bytea[])
    ON CONFLICT (partition, populace.short(key)) DO UPDATE SET value = excluded.value)",
                 {change.put_in.bytes(), change.put_keys.bytes(), change.values.bytes(),
                  change.erased_in.bytes(), change.erased_keys.bytes()});
}

}  // namespace

Expected<void> RowStore::commit(std::span<const PartitionChange> changes) {
  const NetChange change{changes};
  return attempt([&] {
    connection_.run_script("BEGIN");
    hold_fences(connection_, change);
    write_rows(connection_, change);
    connection_.run_script("COMMIT");
  });
}

Expected<void> RowStore::load(PartitionId partition, const RowReader& read) {
  return attempt([&] {
    const auto rows = connection_.run("SELECT key, value FROM populace.rows WHERE partition = $1",
                                      {bigint(partition)});
    for (int row = 0; row < rows.size(); ++row) {
      read(rows.bytes(row, 0), rows.bytes(row, 1));
    }
  });
}

Expected<std::vector<Fence>> RowStore::claim(std::span<const PartitionId> partitions) {
  std::map<PartitionId, Fence> wanted;
  for (const auto partition : partitions) {
    wanted[partition];
  }
  return attempt([&] {
    connection_.run_script("BEGIN");
    const auto claimed = postgres::claim(connection_, {}, wanted);
    if (claimed.size() < wanted.size()) {
      connection_.fail("a cluster is running on this database");
    }
    connection_.run_script("COMMIT");
    std::vector<Fence> fences;
    for (const auto partition : partitions) {
      fences.push_back(claimed.at(partition));
    }
    return fences;
  });
}

}  // namespace postgres

Expected<std::shared_ptr<Store>> open_postgres_store(const std::string& url) {
  return postgres::attempt([&]() -> std::shared_ptr<Store> {
    auto store = std::make_shared<postgres::RowStore>(postgres::ConnectionSetup{.url = url});
    postgres::open_schema(store->connection());
    return store;
  });
}

}  // namespace populace

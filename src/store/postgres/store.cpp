#include "src/store/postgres/store.hpp"

#include <algorithm>
#include <boost/container_hash/hash.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <populace/postgres_store.hpp>
#include <ranges>
#include <set>

#include "src/state/format.hpp"
#include "src/store/postgres/leases.hpp"
#include "src/store/postgres/schema.hpp"

namespace populace {
namespace postgres {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view claimed_by_another = "a partition was claimed by another";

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
      fence_values.add(bigint(fence));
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
  Array fence_values = Array::of_bigint();
  bool any_unclaimed = false;
  Array dropped = Array::of_bigint();
  Array put_in = Array::of_bigint();
  Array put_keys = Array::of_bytea();
  Array values = Array::of_bytea();
  Array erased_in = Array::of_bigint();
  Array erased_keys = Array::of_bytea();
};

/// The time that a slow server may need for them, during which it is silent.
Duration allowance_for(std::span<const PartitionChange> changes) {
  constexpr std::size_t bytes_per_millisecond = 500;
  constexpr std::size_t row_overhead = 100;
  std::size_t bytes = 0;
  for (const auto& change : changes) {
    for (const auto& [key, value] : change.writes) {
      bytes += row_overhead + key.size() + (value ? value->size() : 0);
    }
  }
  return Duration{bytes / bytes_per_millisecond};
}

/// The rows stay locked against a claim until the transaction ends. Both lock them in the order of
/// their ids, so they cannot deadlock.
void hold_fences(Connection& connection, const NetChange& change) {
  if (change.any_unclaimed) {
    connection.run(R"(
      INSERT INTO populace.partitions (id, epoch)
      SELECT * FROM unnest($1::bigint[], $2::bigint[]) AS f (id, epoch) WHERE epoch = 0
      ON CONFLICT DO NOTHING)",
                   {change.fenced.bytes(), change.fence_values.bytes()});
  }
  const auto held = connection.run(R"(
    UPDATE populace.partitions SET epoch = epoch WHERE id = ANY (ARRAY(
      SELECT id FROM populace.partitions p
      JOIN unnest($1::bigint[], $2::bigint[]) AS f (id, epoch) USING (id, epoch)
      ORDER BY id FOR NO KEY UPDATE OF p))
    RETURNING id)",
                                   {change.fenced.bytes(), change.fence_values.bytes()});
  if (std::cmp_not_equal(held.size(), change.fenced.size())) {
    connection.fail(claimed_by_another);
  }
}

/// It also stamps the format of these rows, and counts the commit. Answers the writer's new count.
std::uint64_t write_rows(Connection& connection, const NetChange& change, WriterId writer) {
  if (change.dropped.size() > 0) {
    connection.run(R"(
      WITH forgotten AS (DELETE FROM populace.partitions WHERE id = ANY ($1::bigint[]))
      DELETE FROM populace.rows WHERE partition = ANY ($1::bigint[]))",
                   {change.dropped.bytes()});
  }
  const auto counted = connection.run(
      R"(
    WITH erased AS (
      DELETE FROM populace.rows r USING unnest($4::bigint[], $5::bytea[]) AS e (partition, key)
      WHERE r.partition = e.partition AND populace.short(r.key) = populace.short(e.key)),
    put AS (
      INSERT INTO populace.rows SELECT * FROM unnest($1::bigint[], $2::bytea[], $3::bytea[])
      ON CONFLICT (partition, populace.short(key)) DO UPDATE SET value = excluded.value),
    stamped AS (
      UPDATE populace.format SET version = $6 WHERE version < $6 AND cardinality($1) > 0)
    INSERT INTO populace.writers AS w VALUES ($7, 1, now())
    ON CONFLICT (id) DO UPDATE SET commits = w.commits + 1, last_commit = now()
    RETURNING commits)",
      {change.put_in.bytes(), change.put_keys.bytes(), change.values.bytes(),
       change.erased_in.bytes(), change.erased_keys.bytes(), bigint(state_format), bigint(writer)});
  return counted.number(0, 0);
}

/// A lone service has no lease, so this is how a restore knows that it runs. It waits for no disk.
void touch_writer(Connection& connection, WriterId writer) {
  connection.run(R"(
    UPDATE populace.writers SET last_commit = now()
    WHERE id = (SELECT id FROM populace.writers WHERE id = $1 FOR UPDATE SKIP LOCKED)
    RETURNING set_config('synchronous_commit', 'off', true))",
                 {bigint(writer)});
}

}  // namespace

Expected<void> RowStore::commit(std::span<const PartitionChange> changes) {
  const NetChange change{changes};
  if (std::chrono::steady_clock::now() - last_commit_ > writers_kept_for / 2) {
    writer_ = Writer::fresh();  // its row may have been pruned, which would look like a loss
  }
  const auto done = attempt([&] {
    connection_.begin(allowance_for(changes) + backoff_);
    hold_fences(connection_, change);
    const auto commits = write_rows(connection_, change, writer_.id);
    if (commits <= writer_.commits) {
      connection_.fail(went_back_notice);
    }
    connection_.commit();
    writer_.commits = commits;
    last_commit_ = std::chrono::steady_clock::now();
    detector_->note(writer_, changes);
  });
  backoff_ = done ? Duration{} : std::min<Duration>(2 * backoff_ + 5s, 1min);
  return done;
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
    connection_.begin(1min);  // a commit that is under way may hold the rows
    const auto claimed = postgres::claim(connection_, {}, wanted);
    if (claimed.size() < wanted.size()) {
      connection_.fail("a cluster is running on this database");
    }
    connection_.commit();
    std::vector<Fence> fences;
    for (const auto partition : partitions) {
      fences.push_back(claimed.at(partition));
    }
    if (!claimed.empty()) {
      claimed_ = *claimed.begin();
      claim_state_ = ClaimState::held;
      writer_ = Writer::fresh();
    }
    return fences;
  });
}

Expected<Continuity> RowStore::check_continuity() {
  return attempt([&] {
    if (claim_state_ == ClaimState::held) {
      claim_state_ = read_claim_state();
    }
    if (claim_state_ == ClaimState::went_back) {
      detector_->fence_off(connection_);
      claim_state_ = ClaimState::fenced_off;
    }
    if (claim_state_ == ClaimState::taken_over) {
      throw Failure{std::string{claimed_by_another} + ": a second service has taken over"};
    }
    return claim_state_ == ClaimState::fenced_off ? Continuity::went_back : Continuity::intact;
  });
}

RowStore::ClaimState RowStore::read_claim_state() {
  const auto [partition, fence] = claimed_;
  const Fence stored{
      connection_
          .run("SELECT max(epoch) FROM populace.partitions WHERE id = $1", {bigint(partition)})
          .number(0, 0)};
  if (stored > fence) {
    return ClaimState::taken_over;
  }
  detector_->note(writer_, {});  // however long ago its last commit was
  if (detector_->went_back(connection_) || stored < fence) {
    return ClaimState::went_back;
  }
  if (backoff_ > Duration{}) {
    end_stalled_transactions(connection_);  // the commit that failed may still hold its locks
  }
  touch_writer(connection_, writer_.id);
  return ClaimState::held;
}

}  // namespace postgres

Expected<std::shared_ptr<Store>> open_postgres_store(const std::string& url) {
  return postgres::attempt([&]() -> std::shared_ptr<Store> {
    postgres::ConnectionSetup setup{.url = url};
    postgres::Connection opener{setup};
    postgres::open_schema(opener);
    setup.patience = std::chrono::seconds{5};
    return std::make_shared<postgres::RowStore>(std::move(setup));
  });
}

}  // namespace populace

#include "src/store/postgres/backup.hpp"

#include <fmt/core.h>
#include <thread>

#include "src/state/format.hpp"
#include "src/store/postgres/rollback_detector.hpp"
#include "src/store/postgres/schema.hpp"

namespace populace::postgres {
namespace {

/// A lone service touches its writer's row once a second. It counts as gone after this long.
constexpr Duration writer_silence = std::chrono::seconds{5};
/// For the lease of a node that has died.
constexpr Duration longest_wait = std::chrono::seconds{30};
constexpr std::string_view in_use =
    "the database is in use by a service; stop it first, or all "
    "nodes of its cluster";

/// By the database's clock.
struct Usage {
  Time until{};  ///< it moves on for as long as a service or a node runs
  Duration left{};
};

Usage read_usage(Connection& connection) {
  const auto read = connection.run(R"(
    SELECT (1000 * extract(epoch FROM greatest(
              (SELECT max(last_commit) FROM populace.writers) + $1::bigint * interval '1 ms',
              (SELECT max(expires) FROM populace.nodes))))::bigint,
           (1000 * extract(epoch FROM clock_timestamp()))::bigint)",
                                   {bigint(writer_silence.count())});
  const Time until{Duration{read.number(0, 0)}};
  return {.until = until, .left = until - Time{Duration{read.number(0, 1)}}};
}

/// Begins a transaction in which nobody else can claim or commit, once all users are gone.
void lock_unused(Connection& connection) {
  const auto first = read_usage(connection);
  const auto still_unused = [&] {
    const auto usage = read_usage(connection);
    if (usage.until > first.until) {
      connection.fail(in_use);
    }
    return usage;
  };
  for (auto usage = first; usage.left > Duration{}; usage = still_unused()) {
    if (usage.left > longest_wait) {
      connection.fail(fmt::format("the database is in use by a node, whose lease has {:.0f} s left",
                                  to_seconds(usage.left)));
    }
    std::this_thread::sleep_for(Duration{100});
  }
  connection.begin(std::chrono::minutes{10});
  connection.run("LOCK populace.partitions IN EXCLUSIVE MODE");
  still_unused();  // the lock has waited for any long commit
}

class RowInserter {
 public:
  explicit RowInserter(Connection& connection) : connection_{&connection} {}

  void add(PartitionId partition, std::string_view key, std::string_view value) {
    constexpr std::size_t batch_bytes = std::size_t{1} << 20U;
    partitions_.add(bigint(partition));
    keys_.add(key);
    values_.add(value);
    if (values_.bytes().size() >= batch_bytes) {
      flush();
    }
  }

  void flush() {
    connection_->run(
        "INSERT INTO populace.rows SELECT * FROM unnest($1::bigint[], $2::bytea[], $3::bytea[])",
        {partitions_.bytes(), keys_.bytes(), values_.bytes()});
    *this = RowInserter{*connection_};
  }

 private:
  Connection* connection_;
  Array partitions_ = Array::of_bigint();
  Array keys_ = Array::of_bytea();
  Array values_ = Array::of_bytea();
};

void replace_rows(Connection& connection, Backup& backup) {
  const auto replaced = read_issued(connection);
  // A partition that the backup has yet to make must start with no fence.
  connection.run("DELETE FROM populace.partitions WHERE id > $1",
                 {bigint(backup.summary().last_partition)});
  connection.run("UPDATE populace.partitions SET epoch = epoch + 1, node = 0, life = 0");
  connection.run("DELETE FROM populace.rows");
  RowInserter inserter{connection};
  backup.read(replaced, [&](PartitionId partition, std::string_view key, std::string_view value) {
    inserter.add(partition, key, value);
  });
  inserter.flush();
  connection.run("UPDATE populace.format SET version = $1", {bigint(state_format)});
}

}  // namespace

Expected<void> read_snapshot(const std::string& url, const std::stop_token& stop,
                             const RowSink& sink) {
  return attempt([&] {
    Connection connection{{.url = url, .idle_limit = std::chrono::minutes{1}, .stop = stop}};
    connection.begin();
    // A cursor sees the moment of its declaration. In this order, SQLite can append the rows.
    connection.run(R"(
      DECLARE backup NO SCROLL CURSOR FOR
      SELECT partition, key, value FROM populace.rows ORDER BY partition, populace.short(key))");
    check_format(connection);
    while (!stop.stop_requested()) {
      const auto rows = connection.run("FETCH 5000 FROM backup");
      if (rows.size() == 0) {
        connection.commit();
        return;
      }
      for (int row = 0; row < rows.size(); ++row) {
        sink(PartitionId{rows.number(row, 0)}, rows.bytes(row, 1), rows.bytes(row, 2));
      }
    }
    connection.fail("the service is stopping");
  });
}

Expected<void> restore(Backup& backup, const std::string& url, IfOccupied if_occupied) try {
  return attempt([&] {
    Connection connection{{.url = url, .idle_limit = std::chrono::minutes{1}}};
    open_schema(connection);
    lock_unused(connection);
    if (if_occupied == IfOccupied::refuse &&
        connection.run("SELECT FROM populace.rows LIMIT 1").size() > 0) {
      connection.fail(fmt::format("the database {}", occupied_notice));
    }
    replace_rows(connection, backup);
    connection.commit();
  });
} catch (const std::runtime_error& error) {
  return failure(ErrorCode::unavailable,
                 fmt::format("the backup could not be read again: {}", error.what()));
}

}  // namespace populace::postgres

#include "src/store/postgres/schema.hpp"

#include <fmt/core.h>

#include "src/state/format.hpp"

namespace populace::postgres {
namespace {

// An index entry is limited to 2,704 bytes and a key is not, so a long key is indexed by its hash.
// Partitions and nodes are updated all the time, so their pages keep room for new versions.
constexpr auto tables = R"(
CREATE SCHEMA IF NOT EXISTS populace;
CREATE TABLE populace.format (version bigint NOT NULL);
CREATE FUNCTION populace.short(key bytea) RETURNS bytea LANGUAGE sql IMMUTABLE
  AS 'SELECT CASE WHEN length(key) < 32 THEN key ELSE sha256(key) END';
CREATE TABLE populace.rows (partition bigint NOT NULL, key bytea NOT NULL, value bytea NOT NULL)
  WITH (fillfactor = 70);
CREATE UNIQUE INDEX ON populace.rows (partition, populace.short(key));
CREATE TABLE populace.partitions (id bigint PRIMARY KEY, epoch bigint NOT NULL,
  node bigint NOT NULL DEFAULT 0, life bigint NOT NULL DEFAULT 0) WITH (fillfactor = 50);
CREATE SEQUENCE populace.node_ids;
CREATE TABLE populace.nodes (id bigint PRIMARY KEY, life bigint NOT NULL,
  expires timestamptz NOT NULL, address text NOT NULL, protocol bigint NOT NULL,
  joined boolean NOT NULL, draining boolean NOT NULL) WITH (fillfactor = 50);
)";

}  // namespace

void open_schema(Connection& connection) {
  // Several nodes may start on a new database at once.
  connection.run_script("BEGIN; SELECT pg_advisory_xact_lock(hashtext('populace'))");
  const auto found = connection.run(
      "SELECT count(*), count(*) FILTER (WHERE tablename = 'format') "
      "FROM pg_tables WHERE schemaname = 'populace'");
  if (found.number(0, 0) == 0) {
    connection.run_script(
        fmt::format("{} INSERT INTO populace.format VALUES ({})", tables, state_format));
  } else if (found.number(0, 1) == 0) {
    connection.fail("the schema \"populace\" holds something other than populace's state");
  }
  const auto format =
      connection.run("SELECT max(version)::bigint FROM populace.format").number(0, 0);
  if (format > state_format) {
    connection.fail(fmt::format("the state is of format {}, and this program reads up to {}",
                                format, state_format));
  }
  if (format == 0) {
    connection.fail("the state is damaged: it does not say what format it has");
  }
  connection.run_script("COMMIT");
}

}  // namespace populace::postgres
